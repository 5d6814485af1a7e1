"""Why each revealed allele is certain, in a breeder's words. The solver finds the facts; this only finds the words."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from rabbitgen.genes import Mask
from rabbitgen.genes.boxes import Box, hull
from rabbitgen.solver.family import BUCK, DOE, FIRST_KIT, Family
from rabbitgen.solver.wording import an, label, pairs, sentence, which_kits, who
from rabbitgen.text import listed, quoted

_MOST_CHOICES = 3


def proof_reasons(family: Family, ignored: Collection[int]) -> list[str]:
    """What a possible family proves, and what it only narrows down, at all but the ignored loci."""
    possible = [family.possible(member) for member in range(len(family.members))]
    boxes = [hull(boxes) for boxes in possible]
    reasons = list(_settled_colours(family, possible))
    for place in family.spoken_of:
        if place not in ignored:
            reasons += _LocusProofs(family, place, boxes)
    return list(dict.fromkeys(reasons))


def _settled_colours(family: Family, possible: Sequence[Sequence[Box]]) -> Iterator[str]:
    for member, evidence in enumerate(family.members):
        left = evidence.colours_within(possible[member])
        gone = [colour for colour in evidence.colours_within(evidence.boxes) if colour not in left]
        if gone and left:
            role = who(family, member) if member < FIRST_KIT else "a kit"
            yield (
                f"For {role}, {quoted(evidence.text)} must mean {listed(left, 'or')}: "
                f"{listed(gone, 'or')} would not fit this family."
            )


class _LocusProofs:
    """The sentences for one locus. `alone` and `solved` hold each member's mask before and after solving."""

    def __init__(self, family: Family, place: int, boxes: Sequence[Box]) -> None:
        self.family, self.place, self.locus = family, place, family.genes.loci[place]
        self.alone = [evidence.hull[place] for evidence in family.members]
        self.solved = [box[place] for box in boxes]
        self.kits = range(FIRST_KIT, len(boxes))

    def __iter__(self) -> Iterator[str]:
        for allele in self.locus.alleles:
            for parent in (BUCK, DOE):
                if self._gains(parent, allele):
                    yield self._parent_has(parent, allele)
            yield from self._one_of_the_two_has(allele)
        for parent in (BUCK, DOE):
            yield from self._narrowed(parent)
        for allele in self.locus.alleles:
            yield from self._kits_have(allele)

    def _gains(self, member: int, allele: str) -> bool:
        return allele in self.locus.gained(self.alone[member], self.solved[member])

    def _parent_has(self, parent: int, allele: str) -> str:
        if allele not in self.locus.known(self.alone[parent]):
            for masks in (self.alone, self.solved):  # what the coats show is easier to follow than what was deduced
                for kit in self.kits:
                    if reason := self._kit_proves(kit, parent, allele, masks):
                        return reason
        return self._only_fit(parent)

    def _kit_proves(self, kit: int, parent: int, allele: str, masks: Sequence[Mask]) -> str | None:
        family, locus, mate = self.family, self.locus, BUCK + DOE - parent
        known = locus.known(masks[kit])
        carries = (
            f"{'Both carry' if self._gains(mate, allele) else who(family, parent) + ' carries'} {locus.words[allele]}"
        )
        if known == (allele, allele):
            gave = f"{who(family, kit)} is {pairs(locus, masks[kit])}, so each parent gave it {an(allele)}"
            return f"{sentence(gave)} {sentence(carries)}"
        if allele in known and not masks[mate] & locus.holding(allele):
            return sentence(
                f"{who(family, kit)} has {locus.called(allele)}, which {who(family, mate)} "
                f"({pairs(locus, masks[mate])}) cannot give, so it came from {who(family, parent)}"
            )
        if allele in known and len(known) == 2:
            other = known[1 - known.index(allele)]
            if not masks[parent] & locus.holding(other):
                return sentence(
                    f"{who(family, kit)} is {pairs(locus, masks[kit])}, and {who(family, parent)} has no {other} "
                    f"to give, so gave the {locus.called(allele)}"
                )
        return None

    def _only_fit(self, parent: int) -> str:
        """For what no single kit shows: name the fewest kits that prove as much together."""
        known = self.locus.known(self.solved[parent])
        needed = self.family.fewest_kits(
            lambda part: self.locus.known(hull(part.possible(parent))[self.place]) == known
        )
        must_be = f"{who(self.family, parent)} must be {pairs(self.locus, self.solved[parent])}"
        if not needed:
            return f"To have lived to breed, {must_be}."
        return f"To give {which_kits(self.family, needed)}, {must_be}."

    def _one_of_the_two_has(self, allele: str) -> Iterator[str]:
        kit = next((kit for kit in self.kits if allele in self.locus.known(self.solved[kit])), None)
        proved = any(allele in self.locus.known(mask) for mask in self.solved[:FIRST_KIT])
        if kit is not None and not proved:
            yield sentence(
                f"{who(self.family, kit)} has {self.locus.called(allele)}, so at least one of the two parents "
                "carries it; nothing here proves which"
            )

    def _narrowed(self, parent: int) -> Iterator[str]:
        """A parent that must carry one of a few alleles, none of which is proved."""
        if self.alone[parent] == self.solved[parent]:
            return
        known = Counter(self.locus.known(self.solved[parent]))
        unknown = [set(Counter(pair) - known) for pair in self.locus.pairs_in(self.solved[parent])]
        usual = self.locus.name  # a locus is named for its wild type, and it is no news that a rabbit may have that
        candidates = [allele for allele in self.locus.alleles if allele not in known and allele != usual]
        for size in range(2, _MOST_CHOICES + 1):
            for choices in combinations(candidates, size):
                if all(rest.intersection(choices) for rest in unknown) and not all(
                    set(pair).intersection(choices) for pair in self.locus.pairs_in(self.alone[parent])
                ):
                    scope = "" if self.family.genes.name == "full" else " in this gene set"
                    yield sentence(
                        f"{who(self.family, parent)} carries {listed(map(self.locus.called, choices), 'or')}{scope}; "
                        "nothing here proves which"
                    )
                    return

    def _kits_have(self, allele: str) -> Iterator[str]:
        family, locus = self.family, self.locus
        gaining = [kit for kit in self.kits if self._gains(kit, allele)]
        pure = [parent for parent in (BUCK, DOE) if locus.known(self.solved[parent]) == (allele, allele)]
        kits = who(family, FIRST_KIT) if len(self.kits) == 1 else "every kit"
        if gaining and len(pure) == 2:
            yield f"Both parents are {pairs(locus, self.solved[BUCK])}, so {kits} is too."
            return
        passed_on = [kit for kit in gaining if pure and allele not in locus.known(self.alone[kit])]
        if passed_on:
            yield sentence(
                f"{who(family, pure[0])} is {pairs(locus, self.solved[pure[0]])}, "
                f"so {kits} has {locus.called(allele)} from {('him', 'her')[pure[0]]}"
            )
        for kit in gaining:
            if kit not in passed_on:
                yield (
                    f"From these parents ({pairs(locus, self.solved[BUCK])} and {pairs(locus, self.solved[DOE])}), "
                    f"a kit that is {label(family.members[kit])} must be {pairs(locus, self.solved[kit])}."
                )
