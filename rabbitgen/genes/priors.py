"""How common each allele is taken to be among founders. Only odds depend on this, never what is possible."""

import os
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import lcm

from rabbitgen.errors import RabbitgenError, located
from rabbitgen.files import FilePath, check_format, decode, parse_toml, read_bytes
from rabbitgen.genes.gene_set import GeneSet
from rabbitgen.genes.locus import Locus
from rabbitgen.text import printable

FORMAT = 1
BUILT_IN_PRIORS = ("default", "equal")


class Prior:
    """Allele frequencies for one gene set. Founders are unrelated and in Hardy–Weinberg proportions.

    Attributes:
        frequencies: For each locus, each allele's frequency; they sum to 1.
        weights: For each locus, whole numbers in proportion to the chance of each pair. Whole numbers keep odds exact
            at a small part of the cost of fractions.
    """

    def __init__(self, name: str, shares: Mapping[Locus, Mapping[str, Fraction]]) -> None:
        self.name = name
        self.frequencies = {
            locus: {allele: share / sum(table.values()) for allele, share in table.items()}
            for locus, table in shares.items()
        }
        self.weights = {locus: _pair_weights(locus, table) for locus, table in self.frequencies.items()}


def _pair_weights(locus: Locus, frequencies: Mapping[str, Fraction]) -> tuple[int, ...]:
    scale = lcm(*(share.denominator for share in frequencies.values()))
    whole = {allele: int(share * scale) for allele, share in frequencies.items()}
    return tuple(whole[one] * whole[other] * (1 if one == other else 2) for one, other in locus.pairs)


def load_prior(prior: FilePath, genes: GeneSet) -> Prior:
    """A built-in prior by its name, or a user's own by its path."""
    if prior in BUILT_IN_PRIORS:
        return _built_in(prior, genes)
    name = printable(os.fspath(prior))
    with located(field="prior", file=name):
        document = parse_toml(decode(read_bytes(prior)))
        check_format(document, FORMAT)
        shares = {
            locus: {a: Fraction(document[locus.name][a]) for a in locus.alleles}
            if locus.name in document
            else locus.frequencies
            for locus in genes.loci
        }
        if any(share <= 0 for table in shares.values() for share in table.values()):
            raise RabbitgenError("every frequency must be above zero")
        return Prior(name, shares)


@lru_cache(32)
def _built_in(name: str, genes: GeneSet) -> Prior:
    if name == "equal":
        return Prior(name, {locus: dict.fromkeys(locus.alleles, Fraction(1)) for locus in genes.loci})
    return Prior(name, {locus: locus.frequencies for locus in genes.loci})
