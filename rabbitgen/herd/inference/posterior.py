"""Every rabbit's odds at every locus, given a whole herd."""

from functools import cached_property, lru_cache

from rabbitgen.genes import Prior
from rabbitgen.genes.boxes import Box, overlap
from rabbitgen.genes.locus import mask_of
from rabbitgen.herd.effort import Effort, Progress, tracked
from rabbitgen.herd.inference.choice import Choice
from rabbitgen.herd.inference.estimate import Draws
from rabbitgen.herd.inference.group import Group
from rabbitgen.herd.inference.junction import Factor
from rabbitgen.herd.inference.model import Chances, LocusModel
from rabbitgen.herd.inference.narrowing import Narrowing, differing, tied_groups
from rabbitgen.herd.inference.records import Records
from rabbitgen.solver.odds import Odds

_mask_of = lru_cache(4096)(mask_of)


class Posterior:
    """What some records say of their rabbits under a prior.

    Attributes:
        models: One for each locus.
        choices: Those of the vague rabbits whose loci are tied in the trees, by their variables.
        conditionals: Those of all the junction trees, in order.
        parts: For each variable in a tree, one that stands for that tree.
        draws: Simulated states of the variables that are in no tree.
        rough: The variables whose odds are not exact.
        error: An estimate of the largest error in any probability; None if all are exact.

    Raises:
        ClashError: The records cannot all be true.
    """

    def __init__(self, records: Records, prior: Prior, effort: Effort, progress: Progress) -> None:
        self.records, self.prior, self.effort = records, prior, effort
        loci = len(records.genes.loci)
        progress("Ruling out pairs", 0, 1)
        narrowing = Narrowing(records)
        self._vague = narrowing.vague
        tied = {rabbit: differing(boxes) for rabbit, boxes in self._vague.items()}
        self.models = [
            LocusModel(records, place, masks, [rabbit for rabbit in tied if place in tied[rabbit]], prior)
            for place, masks in enumerate(narrowing.masks)
        ]
        self.choices: dict[int, Choice] = {}
        self.conditionals: dict[int, Factor] = {}
        self.parts: dict[int, int] = {}
        self.draws: dict[int, Draws] = {}
        self.rough: set[int] = set()
        self.error: float | None = None

        chances: dict[int, list[Chances]] = {}
        for places in tracked(tied_groups(loci, self._vague.values()), "Weighing each gene", progress):
            choices = [Choice(one, self._vague[one], self.models) for one in tied if tied[one][0] in places]
            group = Group([self.models[place] for place in places], choices, effort)
            chances |= {place: self.models[place].chances(group.marginal) for place in places}
            effort = effort._replace(cells=effort.cells - group.plan.cells)
            self._keep(group)
        self._odds = list(zip(*(chances[place] for place in range(loci)), strict=True))

    @property
    def method(self) -> str:
        """``exact`` or ``approximate``."""
        return "exact" if self.error is None else "approximate"

    @cached_property
    def ranks(self) -> dict[int, int]:
        """Each variable's place among the conditionals."""
        return {variable: place for place, variable in enumerate(self.conditionals)}

    def odds(self, rabbit: int) -> Odds:
        """For each locus, the probability of each pair that a rabbit can have."""
        return self._odds[rabbit]

    def box(self, rabbit: int) -> Box:
        """For each locus, the pairs that a rabbit can have."""
        return tuple(map(_mask_of, map(tuple, self._odds[rabbit])))

    def boxes(self, rabbit: int) -> list[Box]:
        """Boxes that hold every genotype that a rabbit can have, and no reading of its colour that it cannot."""
        whole = self.box(rabbit)
        return [common for box in self._vague.get(rabbit, [whole]) if (common := overlap(box, whole))]

    def _keep(self, group: Group) -> None:
        for choice in group.choices:
            self.choices[choice.variable] = choice
            odds = group.marginal((choice.variable,))
            self._vague[choice.rabbit] = tuple(box for box, chance in zip(choice.boxes, odds, strict=True) if chance)
        self.conditionals |= group.tree.conditionals
        self.parts |= group.plan.parts
        self.draws |= group.draws
        self.rough |= group.rough
        if group.rough:
            self.error = max(self.error or 0.0, group.error)
