"""The shape of a rabbit's text: ``COLOUR or COLOUR carrying ALLELES: GENOTYPE``, in which every part is optional."""

import re
from collections.abc import Iterator
from contextlib import suppress

from rabbitgen.errors import RabbitgenError
from rabbitgen.genes import GeneSet
from rabbitgen.notation.breeds import Breed, breeds
from rabbitgen.notation.carried import carrying
from rabbitgen.notation.claims import Claim, Description, Look, anything, either
from rabbitgen.notation.faults import UnknownTextError
from rabbitgen.notation.genotypes import read_genotype
from rabbitgen.notation.lexicon import lexicon, typed_words
from rabbitgen.notation.phrases import described, looks_named, phrasebook
from rabbitgen.text import listed, quoted, words

KEYWORDS = frozenset({"or", "and", "carrying", "carries", "carrier", "carriers", "that", "who", "which", "of"})

_CARRYING = r"(?i)\b(?:(?:that|who|which|and)\s+)?(?:carr(?:ying|ies|y)(?:\s+for)?|carriers?\s+(?:of|for))\b\s*:?"
_CARRIER = r"(?i)\bcarriers?\W*$"
_OR = r"(?i)\bor\b"
_MOST_CUTS = 12


def parse(text: str, genes: GeneSet, breed: Breed | None) -> Description:
    """What a text says, or an error that names the part which we cannot read."""
    if (looks := looks_named(text, genes)) and not _may_be_symbols(text):
        return _as_one(text, described(text, looks, [breed] if breed else []))
    head, *genotypes = re.sub(_CARRYING, " carrying ", text).split(":") if ":" in text else [text]
    carried = []
    for place, genotype in enumerate(genotypes):  # black: Bb, carrying dilute
        genotypes[place], *lists = re.split(_CARRYING, genotype)
        carried += lists
    description = _with_carried(head, genes, breed)
    for alleles in carried:
        description = description.claiming(carrying(alleles, genes))
    for genotype in genotypes:
        description = description.claiming(parse_genotype(genotype, genes))
    return description


def parse_genotype(text: str, genes: GeneSet) -> Claim:
    """The claim of a text that must be a genotype, or several joined by ``or``."""
    claims = []
    for part in re.split(_OR, text):
        claim = Claim("?", (genes.every,)) if _is_unknown(part) else read_genotype(part, genes)
        if claim is None:
            example = " ".join(locus.alleles[0] + locus.alleles[-1] for locus in genes.loci[:2])
            raise RabbitgenError(
                f"{quoted(part.strip())} is not a genotype; give each gene once, as a pair such as {example}, "
                "with - for an unknown allele"
            )
        claims.append(claim)
    texts, boxes, alleles, notes = zip(*claims, strict=True)
    return Claim(" or ".join(texts), sum(boxes, ()), frozenset().union(*alleles), sum(notes, ()))


def _with_carried(text: str, genes: GeneSet, breed: Breed | None) -> Description:
    head, *lists = re.split(_CARRYING, text)
    description = _with_carrier(head, genes, breed)
    for alleles in lists:
        description = description.claiming(carrying(alleles, genes))
    return description


def _with_carrier(text: str, genes: GeneSet, breed: Breed | None) -> Description:
    """``black, blue carrier``. Without a comma, the colour takes all the words that it can."""
    try:
        return _alternatives(text, genes, breed)
    except UnknownTextError:
        ending = re.search(_CARRIER, text)
        if not ending:
            raise
    body = text[: ending.start()].rstrip(" -")
    for cut in _cuts(body):
        with suppress(UnknownTextError):
            claim = carrying(body[cut:], genes)
            return _alternatives(body[:cut], genes, breed).claiming(claim)
    raise UnknownTextError(f"cannot read {quoted(text.strip())} as a colour and what it carries", text.strip())


def _cuts(text: str) -> list[int]:
    """Where a text's last part may begin: after a comma or the like, then after any space, from the right."""
    marked = [found.end() for found in re.finditer(r"[,;]|\s[-–(]", text)]
    spaced = [found.end() for found in re.finditer(r"\s+", text)]
    cuts = dict.fromkeys([*reversed(marked[-_MOST_CUTS:]), *reversed(spaced[-_MOST_CUTS:]), 0])
    return [cut for cut in cuts if words(text[cut:])]


def _alternatives(text: str, genes: GeneSet, breed: Breed | None) -> Description:
    """``black, blue or lilac``, with perhaps a genotype after it and no colon: ``black Bb``."""
    try:
        parts = re.split(_OR, text)
        if len(parts) == 1:
            return _one(text, genes, breed)
        if not all(map(str.strip, parts)):
            raise RabbitgenError("'or' needs a colour on each side, as in 'blue or lilac'")
        choices = [choice for part in parts for choice in _listed(part, genes, breed)]
    except UnknownTextError:
        for gap in re.finditer(r"\s+|(?=\()", text):
            if words(text[: gap.start()]) and (claim := read_genotype(text[gap.end() :], genes, most_lone=0)):
                return _alternatives(text[: gap.start()], genes, breed).claiming(claim)
        raise
    if any(choice.claims for choice in choices):
        raise RabbitgenError("put a genotype last, after a colon, as in 'black or blue: Bb'")
    union = either(choices)
    if len({len(words(part)) for part in parts}) > 1:  # black or blue otter
        note = f"Each side of 'or' is read on its own: {listed((quoted(part.strip()) for part in parts), 'or')}."
        return union._replace(notes=(*union.notes, note))
    return union


def _listed(text: str, genes: GeneSet, breed: Breed | None) -> Iterator[Description]:
    """One side of an ``or``. Commas between colours there mean ``or`` too."""
    parts = [part for part in text.split(",") if part.strip()] or [text]
    try:
        choices = [_one(part, genes, breed) for part in parts]
    except UnknownTextError:
        choices = []
    if choices and all(look.colour for choice in choices for look in choice.looks):
        yield from choices
    else:
        yield _one(text, genes, breed)


def _one(text: str, genes: GeneSet, breed: Breed | None) -> Description:
    """One colour phrase or one genotype."""
    if _is_unknown(text):
        return anything(genes)
    claim = read_genotype(text, genes, most_lone=0) if _may_be_symbols(text) else None
    typed = typed_words(text)
    if not claim and (description := phrasebook(genes).read(typed, breed)):
        return _as_one(text, description)
    if claim := claim or read_genotype(text, genes):
        return Description((Look(None, claim.boxes),), (), claim.alleles, claim.notes)
    text = text.strip(" ,")
    if breeds().matches(typed):
        raise UnknownTextError(f"{quoted(text)} is a breed; give the rabbit's colour")
    raise UnknownTextError(f"no colour is called {quoted(text)}", text)


def _as_one(text: str, description: Description) -> Description:
    """Say so if what looks like a list, such as ``black, chinchilla``, was read as one colour."""
    look = description.looks[0]
    if look.colour and not look.prefixes and ("," in text or "/" in text) and re.search(r"\w\s*[,/]\s*\w", text):
        note = f"{quoted(text.strip())} is read as one colour, {look.colour.name}."
        return description._replace(notes=description.notes or (note,))
    return description


def _may_be_symbols(text: str) -> bool:
    """Whether a text that spells a name may be a genotype all the same: ``B- E- W-`` is no BEW."""
    parts = words(text)
    return len(parts) > 1 and max(map(len, parts)) <= 2


def _is_unknown(text: str) -> bool:
    return not text.strip(" \t\n?_-–—*.,/") or text.strip(" \t\n?.,").casefold() in lexicon()["unknown"]
