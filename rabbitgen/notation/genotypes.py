"""What a typed genotype claims."""

from collections.abc import Iterator, Sequence
from itertools import product

from rabbitgen.errors import RabbitgenError
from rabbitgen.genes import GeneSet, Locus, Mask
from rabbitgen.genes.locus import mask_of
from rabbitgen.notation.claims import Claim
from rabbitgen.notation.symbols import Symbol, Typed, split_genotype
from rabbitgen.text import listed, quoted


def read_genotype(text: str, genes: GeneSet, *, most_lone: int | None = None) -> Claim | None:
    """The claim of a text that is a genotype. Lone alleles alone are none, unless there is just one: ``bead``.

    Args:
        most_lone: How many alleles may stand without a partner or a blank, where the text could be something else.
    """
    pairs = split_genotype(text, genes)
    if pairs is None:
        return None
    lone = sum(pair.lone for pair in pairs)
    coat = [pair for pair in pairs if pair.symbols[0].alleles]
    if most_lone is not None and (lone > most_lone or not pairs):
        return None
    if lone and all(pair.lone for pair in coat) and not len(pairs) == len(coat) == 1:
        return None
    masks = list(genes.every)
    for pair in coat:
        for symbol in pair.symbols:
            check_in_set(symbol, genes)
        place = genes.place[pair.symbols[0].locus]
        masks[place] = _mask(genes.loci[place], pair)
    alleles = frozenset(allele for pair in coat for symbol in pair.symbols for allele in symbol.alleles)
    written = " ".join(map(_written, coat)) or "?"
    return Claim(written, (tuple(masks),), alleles, tuple(_notes(text, pairs, written)))


def check_in_set(symbol: Symbol, genes: GeneSet) -> None:
    """Refuse a symbol that may stand for an allele which the gene set lacks."""
    if not symbol.ranks:
        lacking = [allele for allele in symbol.alleles if allele not in genes.home] or symbol.alleles
        raise RabbitgenError(f"the {genes.name} gene set has no allele {listed(lacking, 'or')}; the full set has")


def _mask(locus: Locus, pair: Typed) -> Mask:
    if pair.first and pair.second:
        return mask_of(locus.index(*both) for both in product(pair.first.alleles, pair.second.alleles))
    mask = 0
    for allele in pair.symbols[0].alleles:
        mask |= locus.headed_by(allele) if pair.first else locus.holding(allele)
    return mask


def _written(pair: Typed) -> str:
    return "".join(
        "-" if symbol is None else symbol.alleles[0] if len(symbol.alleles) == 1 else symbol.text
        for symbol in (pair.first, pair.second)
    )


def _notes(text: str, pairs: Sequence[Typed], written: str) -> Iterator[str]:
    if written != "?" and text.replace("_", "-").replace("/", "").split() != written.split():
        yield f"{quoted(text.strip())} is read as {written}."
    for symbol in dict.fromkeys(symbol for pair in pairs for symbol in pair.symbols if len(symbol.alleles) > 1):
        yield f"{symbol.text} may mean {listed(symbol.alleles, 'or')}, so both are kept; type one of them to choose."
    if fur := [_written(pair) for pair in pairs if not pair.symbols[0].alleles]:
        yield f"Skipped {listed(fur)}: the genes for kinds of fur do not change the colour."
