"""A colour's odds as a formula in the founders' allele frequencies.

The odds are worked out just as for a prior, but with a polynomial for each weight. At each locus the frequencies sum to
1, so one of them is written as 1 less the others. Loci are factored one by one and never multiplied out.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

import sympy

from rabbitgen.breeding.belief import Belief, PairWeights
from rabbitgen.breeding.litter import Births, Litter
from rabbitgen.errors import TooLargeError
from rabbitgen.genes import GeneSet, Locus, Mask
from rabbitgen.genes.boxes import Box

MAX_TERMS = 1_500


class Formulas:
    """The formulas of one cross. `parents` gives the belief about the buck and doe under any weights for founders."""

    def __init__(self, genes: GeneSet, parents: Callable[[PairWeights], Belief]) -> None:
        self._litter = Litter(parents({locus: _pair_weights(locus) for locus in genes.loci}))
        self._factored = cache(_factored)
        self._survivors = self._sum([genes.viable])

    def of(self, boxes: Sequence[Box]) -> str:
        """The odds that a kit is in one of these boxes, as text that `sympy.sympify` reads."""
        return str(self._sum(boxes) / self._survivors)

    def _sum(self, boxes: Iterable[Box]) -> Any:
        products = [
            sympy.Mul(weight, *map(self._factored, births, box))
            for box in boxes
            for weight, births in self._litter.cases
            if all(mask & locus.reach for mask, locus in zip(box, births, strict=True))
        ]
        return products[0] if len(products) == 1 else sympy.factor_terms(sympy.Add(*products))


def check_size(terms: int) -> None:
    """Refuse formulas that would take more than a few seconds, and fill pages."""
    if terms > MAX_TERMS:
        raise TooLargeError(
            "this litter has too many colours to write a formula for each; "
            "name the parents more exactly, or ask for only the proven colours",
            field="formula",
        )


def _pair_weights(locus: Locus) -> list[Any]:
    """Hardy–Weinberg proportions, as polynomials in every frequency but that of the first allele that is no variant."""
    implied = next(allele for allele in locus.alleles if allele != locus.variant)
    others = [allele for allele in locus.alleles if allele != implied]
    ring, *symbols = sympy.ring([sympy.Symbol(f"p_{allele}") for allele in others], sympy.ZZ)
    frequency = dict(zip(others, symbols, strict=True)) | {implied: ring.one - sum(symbols)}
    return [frequency[one] * frequency[other] * (1 if one == other else 2) for one, other in locus.pairs]


def _factored(births: Births, mask: Mask) -> Any:
    polynomial: Any = births.weight(mask)
    number, factors = polynomial.factor_list()
    product = [sympy.Integer(number)]
    for factor, power in factors:
        sign = -1 if factor.const() < 0 else 1  # 1 - p reads better than p - 1
        product += [(sign * factor).as_expr() ** power, sympy.Integer(sign) ** power]
    return sympy.Mul(*product)
