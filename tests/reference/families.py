"""A family solved the obvious way: try every genotype of both parents, and every gamete that each can make.

A genotype is a tuple with a sorted pair of alleles for each locus. A rabbit is the set of genotypes that it may have.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod


def founder_chance(genotype, frequencies):
    return prod(frequencies[one] * frequencies[other] * len({one, other}) for one, other in genotype)


@cache
def kit_chances(buck, doe):
    kits = Counter()
    for sperm, egg in product(product(*buck), product(*doe)):
        kits[tuple(tuple(sorted(pair)) for pair in zip(sperm, egg, strict=True))] += Fraction(1, 4 ** len(buck))
    return kits


def posteriors(bucks, does, litter, frequencies):
    """For the buck, the doe and each kit, the chance of each possible genotype; None if the family is impossible."""
    weights = [Counter() for _ in range(2 + len(litter))]
    for buck, doe in product(bucks, does):
        chances = kit_chances(buck, doe)
        fits = [sum(chances[genotype] for genotype in kit) for kit in litter]
        weight = founder_chance(buck, frequencies) * founder_chance(doe, frequencies) * prod(fits)
        if weight:
            weights[0][buck] += weight
            weights[1][doe] += weight
            for into, kit, fit in zip(weights[2:], litter, fits, strict=True):
                into.update({genotype: weight * chances[genotype] / fit for genotype in kit if chances[genotype]})
    total = weights[0].total()
    return [{genotype: weight / total for genotype, weight in table.items()} for table in weights] if total else None


def at_locus(posterior, place):
    chances = Counter()
    for genotype, chance in posterior.items():
        chances[genotype[place]] += chance
    return dict(chances)
