"""Reading a page as a browser without JavaScript would."""

from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

VOID = {"br", "img", "input", "link", "meta"}


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.builder = TreeBuilder()
        self.builder.start("page", {})

    def handle_starttag(self, tag, attributes):
        self.builder.start(tag, {name: value or "" for name, value in attributes})
        if tag in VOID:
            self.builder.end(tag)

    def handle_endtag(self, tag):
        assert self.builder.end(tag).tag == tag, f"</{tag}> closes another element"

    def handle_data(self, data):
        self.builder.data(data)


def parse(reply):
    """A reply's HTML as an element tree."""
    parser = _Parser()
    parser.feed(reply.text)
    return parser.builder.end("page")


def by_id(page, name):
    return page.find(f".//*[@id='{name}']")


def text_of(element):
    return " ".join("".join(element.itertext()).split())
