"""The real server on loopback, and a crowd of clients for it."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import product
from urllib.parse import urlsplit

from rabbitgen import resolve
from rabbitgen.genes import load_gene_set

CLIENTS = 32


@contextmanager
def serving():
    """Run `rabbitgen serve` on a free port, and give its address."""
    command = [sys.executable, "-m", "rabbitgen", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.terminate()


def crowd(address, requests):
    """Send (path, body) pairs from 32 clients at once, and give each reply's status and body, in order."""

    def client(share):
        replies = []
        with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
            for path, body in share:
                connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
                reply = connection.getresponse()
                replies.append((reply.status, reply.read()))
        return replies

    with ThreadPoolExecutor(CLIENTS) as pool:
        shares = list(pool.map(client, (requests[first::CLIENTS] for first in range(CLIENTS))))
    return [shares[place % CLIENTS][place // CLIENTS] for place in range(len(requests))]


def card_trios():
    """Every trio of the card game's colours."""
    return list(product([colour.name for colour in load_gene_set("cards").colours], repeat=3))


def trio_requests(trios):
    return [
        ("/api/v1/trio", json.dumps({"buck": buck, "doe": doe, "kits": [kit]}).encode()) for buck, doe, kit in trios
    ]


def wrong_replies(trios, replies):
    """The trios whose reply is not the library's answer."""
    return [
        trio
        for trio, (status, body) in zip(trios, replies, strict=True)
        if status != 200 or json.loads(body) != resolve(*trio).to_dict()
    ]
