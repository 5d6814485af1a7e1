"""How an impossible family could be true after all: a look-alike, a misnamed colour, another sire.

We try one correction and then two, keep those that the solver accepts, and rank them by how likely the corrected
family is, times a guess at how often such a mistake is made.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from math import prod
from typing import Literal, NamedTuple

from rabbitgen.evidence import Evidence, Reading
from rabbitgen.genes import Prior
from rabbitgen.genes.boxes import hull
from rabbitgen.notation import name_of, read_rabbit, write_genotype
from rabbitgen.solver.family import BUCK, DOE, Family
from rabbitgen.solver.odds import likeliest_genotype, likelihood
from rabbitgen.solver.wording import label, sentence, who

Kind = Literal["look-alike", "misnamed", "sire"]

_MISTAKE_RATE: dict[Kind, Fraction] = {
    "look-alike": Fraction(1, 2),
    "misnamed": Fraction(1, 100),
    "sire": Fraction(1, 100),
}
_MOST_SINGLE, _MOST_DOUBLE = 4, 2
_MOST_PAIRS_TRIED = 400


class _Correction(NamedTuple):
    kind: Kind
    member: int
    evidence: Evidence


class _WayOut(NamedTuple):
    corrections: tuple[_Correction, ...]
    family: Family


def ways_out(family: Family, prior: Prior) -> list[str]:
    """The likeliest ways to make an impossible family possible, best first."""
    litter = family.only(range(2, len(family.members)))
    singles = [_WayOut((one,), litter.replacing(one.member, one.evidence)) for one in _corrections(litter)]
    enough = [way for way in singles if way.family.branches]
    doubles = islice(_doubles([way for way in singles if not way.family.branches], enough), _MOST_PAIRS_TRIED)
    best = _best(enough, prior, _MOST_SINGLE) + _best(
        [way for way in doubles if way.family.branches], prior, _MOST_DOUBLE
    )
    return [_told(family, way) for way in best] or [
        "No change to just one or two of these records makes the family possible: check that these are all one doe's kits."
    ]


def _corrections(family: Family) -> Iterator[_Correction]:
    """What could be wrong with the rabbits at the heart of the clash."""
    genes, clashing = family.genes, family.clashing_loci()
    yield _Correction("sire", BUCK, Evidence(genes, "?", [Reading(None, (genes.viable,))], in_play=family.buck.in_play))
    for member in (BUCK, DOE, *family.fewest_kits(lambda part: not part.branches)):
        evidence = family.members[member]
        for reading in evidence.look_alikes:
            yield _Correction("look-alike", member, Evidence(genes, evidence.text, [reading], in_play=evidence.in_play))
        for places in dict.fromkeys((*((place,) for place in clashing), tuple(clashing))):
            yield _Correction("misnamed", member, evidence.ignoring(places))


def _doubles(failed: list[_WayOut], enough: list[_WayOut]) -> Iterator[_WayOut]:
    """Pairs of corrections, neither of which would do alone."""
    sufficient = {(way.corrections[0].kind, way.corrections[0].member) for way in enough}
    for (first,), family in failed:
        for second in _corrections(family):
            if second.member != first.member and (second.kind, second.member) not in sufficient:
                yield _WayOut((first, second), family.replacing(second.member, second.evidence))


def _best(ways: list[_WayOut], prior: Prior, most: int) -> list[_WayOut]:
    """The likeliest few, no two of which blame the same rabbits in the same way."""

    def plausibility(way: _WayOut) -> Fraction:
        return likelihood(way.family, prior) * prod(_MISTAKE_RATE[kind] for kind, _, _ in way.corrections)

    best: dict[frozenset[tuple[Kind, int]], _WayOut] = {}
    for way in sorted(filter(None, (_named(way, prior) for way in ways)), key=plausibility, reverse=True):
        best.setdefault(frozenset((kind, member) for kind, member, _ in way.corrections), way)
    return list(best.values())[:most]


def _named(way: _WayOut, prior: Prior) -> _WayOut | None:
    """Give each misnamed rabbit its likeliest true name, and check the family again with that name."""
    family, corrections = way.family, []
    in_play = frozenset().union(*(evidence.in_play for evidence in family.members))
    for kind, member, evidence in way.corrections:
        if kind == "misnamed":
            name = name_of(family.genes, likeliest_genotype(family, member, prior), in_play)
            if name is None:
                return None
            evidence = read_rabbit(name, family.genes)
            family = family.replacing(member, evidence)
            if not family.branches:
                return None
        corrections.append(_Correction(kind, member, evidence))
    return _WayOut(tuple(corrections), family)


def _told(family: Family, way: _WayOut) -> str:
    clauses = [
        _clause(family, way.family, correction) for correction in sorted(way.corrections, key=lambda c: c.member)
    ]
    if len(clauses) > 1:
        return f"Two things at once: {clauses[0]}, and {clauses[1]}."
    titles = {"look-alike": "a look-alike", "misnamed": "a misnamed colour", "sire": "another sire"}
    return sentence(f"{titles[way.corrections[0].kind]}: {clauses[0]}")


def _clause(family: Family, mended: Family, correction: _Correction) -> str:
    kind, member, evidence = correction
    box = hull(mended.possible(member))
    recorded = family.members[member]
    differing = tuple(
        mask if not mask & before or kind == "sire" and mask & viable != viable else every
        for mask, before, viable, every in zip(box, recorded.hull, family.genes.viable, family.genes.every, strict=True)
    )
    genotype = write_genotype(family.genes, differing)
    shown = "" if differing == family.genes.every else f" ({genotype})"
    if kind == "sire":
        return f"a different buck{shown} fathered the litter"
    if kind == "look-alike":
        return f"{who(family, member)} only looks {label(recorded)} and is really {label(evidence)}{shown}"
    return f"{who(family, member)} is really {label(evidence)}, not {label(recorded)}"
