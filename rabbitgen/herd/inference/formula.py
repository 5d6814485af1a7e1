"""Part of a herd as a logical formula, for the questions of possibility that no table is small enough to settle."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count, product
from typing import Self

from pysat.solvers import Minisat22

from rabbitgen.genes import Mask
from rabbitgen.genes.boxes import Box
from rabbitgen.genes.locus import bits
from rabbitgen.herd.inference.inheritance import rule
from rabbitgen.herd.inference.records import Fact, Records

_MOST_CONFLICTS = 100_000
"""When the solver gives up, the records get the benefit of the doubt."""


class Formula:
    """The records of some rabbits at some loci, where any fact can be switched off. Use it in a ``with`` block.

    A variable says that a rabbit may have a pair. Each rabbit needs one, and any two of its parents' need one of the
    kit's. Several may be true, which is harmless: choosing one for each rabbit, elders first, always succeeds.
    """

    def __init__(self, records: Records, domains: Mapping[int, Sequence[Mask]]) -> None:
        """`domains` holds, for the place of each locus, every rabbit's pairs before any fact is counted."""
        self._records, self._domains = records, domains
        self._solver = Minisat22()
        self._numbers = count(1)
        self._pairs: dict[tuple[int, int], dict[int, int]] = {}
        self._switches: dict[Fact, int] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    @property
    def facts(self) -> list[Fact]:
        """Every fact, in the order in which it was added."""
        return list(self._switches)

    def add_colour(self, rabbit: int, boxes: Sequence[Box]) -> None:
        """State that a rabbit lies in one of some boxes."""
        choices = [next(self._numbers) for _ in boxes]
        self._solver.add_clause([-self._switch(Fact(rabbit, "colour")), *choices])
        for (choice, box), place in product(zip(choices, boxes, strict=True), self._domains):
            for pair, has in self._variables(rabbit, place).items():
                if not box[place] >> pair & 1:
                    self._solver.add_clause([-choice, -has])

    def add_birth(self, kit: int) -> None:
        """State that a kit comes from its sire, from its dam, and from the two together."""
        records = self._records
        links = [
            [None] if parent == records.stranger else [None, (parent, self._switch(fact))]
            for parent, fact in ((records.sires[kit], Fact(kit, "sire")), (records.dams[kit], Fact(kit, "dam")))
        ]
        for place in self._domains:
            squares, kits = rule(records.genes.loci[place]).squares, self._variables(kit, place)
            domain = self._domains[place][kit]
            sires, dams = ([case for link in side for case in self._cases(link, place)] for side in links)
            for (sire, unless_sire), (dam, unless_dam) in product(sires, dams):
                if domain & ~(square := squares[sire][dam]):
                    self._solver.add_clause(
                        [*unless_sire, *unless_dam, *(kits[pair] for pair in bits(square & domain))]
                    )

    def forbid(self, rabbit: int, place: int, mask: Mask) -> None:
        """State, with no switch, that a rabbit has none of some pairs."""
        for pair, has in self._variables(rabbit, place).items():
            if mask >> pair & 1:
                self._solver.add_clause([-has])

    def clash(self, facts: Iterable[Fact]) -> list[Fact] | None:
        """Some of these facts that cannot all be true, in the same order; None if all of them can."""
        switches = {self._switches[fact]: fact for fact in facts}
        self._solver.conf_budget(_MOST_CONFLICTS)
        if self._solver.solve_limited(list(switches)) is not False:
            return None
        core = set(self._solver.get_core() or ())
        return [fact for switch, fact in switches.items() if switch in core]

    def _cases(self, link: tuple[int, int] | None, place: int) -> list[tuple[int, tuple[int, ...]]]:
        """Each state of a parent, with the literals that are all false when it applies. No link is the stranger."""
        if link is None:
            return [(-1, ())]
        parent, switch = link
        return [(pair, (-switch, -has)) for pair, has in self._variables(parent, place).items()]

    def _variables(self, rabbit: int, place: int) -> dict[int, int]:
        if (rabbit, place) not in self._pairs:
            self._pairs[rabbit, place] = {pair: next(self._numbers) for pair in bits(self._domains[place][rabbit])}
            self._solver.add_clause(list(self._pairs[rabbit, place].values()))
        return self._pairs[rabbit, place]

    def _switch(self, fact: Fact) -> int:
        return self._switches.setdefault(fact, next(self._numbers))


def telling_kits(records: Records, kits: Iterable[int], looks: Sequence[object] | Mapping[int, object]) -> list[int]:
    """Of some littermates, those with kits of their own and one of each look. The rest can prove nothing more."""
    telling: dict[object, int] = {}
    for kit in kits:
        telling.setdefault(kit if kit in records.bred_in else (looks[kit],), kit)
    return list(telling.values())
