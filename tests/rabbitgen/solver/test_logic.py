"""A second check of the novice trios, with Mendel's rule stated as propositional logic."""

from itertools import product

import pytest
from sympy import And, Equivalent, Not, Or, symbols
from sympy.logic.inference import satisfiable

import rabbitgen

SHOWS_DOMINANT = {"black": (True, True), "chocolate": (False, True), "blue": (True, False), "lilac": (False, False)}

# Each symbol is one of a rabbit's two copies of a gene, and is true if that copy is the dominant allele.
BUCK, DOE, KIT = (symbols(f"{rabbit}_from_sire {rabbit}_from_dam") for rabbit in ("buck", "doe", "kit"))
MENDEL = And(*(Or(*(Equivalent(got, copy) for copy in parent)) for got, parent in zip(KIT, (BUCK, DOE), strict=True)))


def models(looks):
    coats = [Or(*copies) if shows else Not(Or(*copies)) for copies, shows in zip((BUCK, DOE, KIT), looks, strict=True)]
    return [model for model in satisfiable(And(MENDEL, *coats), all_models=True) if model]


MODELS = {looks: models(looks) for looks in product([True, False], repeat=3)}


@pytest.mark.parametrize("buck", SHOWS_DOMINANT)
def test_novice_trios_agree_with_logic(buck):
    for colours in product([buck], SHOWS_DOMINANT, SHOWS_DOMINANT):
        trio = rabbitgen.resolve(*colours, genes="novice")
        found = dict(zip("BD", map(MODELS.get, zip(*map(SHOWS_DOMINANT.get, colours), strict=True)), strict=True))
        assert trio.possible == all(found.values())
        for gene in filter(found.get, found):
            for rabbit, copies in zip(trio.rabbits, (BUCK, DOE, KIT), strict=True):
                pairs = {
                    "/".join(sorted(gene if model[copy] else gene.lower() for copy in copies)) for model in found[gene]
                }
                assert set(rabbit.options[gene]) == pairs
