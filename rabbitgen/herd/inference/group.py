"""Solving some loci that no colour ties to any others: exactly for each part of their graph that allows it.

Where a part is too large, its ties are cut first and each locus is only nudged by what the others make of a vague
colour. What is still too large is estimated.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from rabbitgen.herd.effort import Effort
from rabbitgen.herd.inference.choice import Choice
from rabbitgen.herd.inference.elimination import Scope, make_plan
from rabbitgen.herd.inference.estimate import Draws, Estimate
from rabbitgen.herd.inference.formula import Formula, telling_kits
from rabbitgen.herd.inference.inheritance import Table
from rabbitgen.herd.inference.junction import Factor, NoStateError, Tree
from rabbitgen.herd.inference.model import LocusModel
from rabbitgen.herd.inference.records import ClashError, Fact

_NUDGING_ROUNDS = 4


class Group:
    """The posterior of some loci.

    Attributes:
        choices: Those whose ties were not cut.
        rough: The variables whose odds are not exact.
        draws: Simulated states of the variables that are not in the tree.
        error: An estimate of the largest error in the odds of a rough variable.

    Raises:
        ClashError: The records cannot all be true at these loci.
    """

    def __init__(self, models: Sequence[LocusModel], choices: Sequence[Choice], effort: Effort) -> None:
        self._models, self.choices, self._effort = models, choices, effort
        self._births = [factor for model in models for factor in model.factors()]
        self._make_plan()
        self.rough = set(self.plan.left_out)
        if self.rough:
            self._require_possible()
        while any(choice.variable in self.plan.left_out for choice in self.choices):
            self.choices = [choice for choice in self.choices if choice.variable not in self.plan.left_out]
            self._make_plan()
            self.rough |= self.plan.left_out

        self._solve({})
        self.error = self._nudge([choice for choice in choices if choice.variable not in self._sizes])
        self.draws: dict[int, Draws] = {}
        for estimate in set(self._estimates.values()):
            draws, error = estimate.drop_genes()
            self.draws |= draws
            self.error = max(self.error, error)

    def marginal(self, scope: Scope) -> Table:
        """The odds of one variable, or of two mates'."""
        if scope and scope[0] in self._estimates:
            return self._estimates[scope[0]].marginal(scope)
        return self.tree.marginal(scope)

    def _make_plan(self) -> None:
        self._sizes = {variable: size for model in self._models for variable, size in model.sizes.items()}
        self._sizes |= {choice.variable: len(choice.boxes) for choice in self.choices}
        self._factors = self._births + [factor for choice in self.choices for factor in choice.factors()]
        self.plan = make_plan(self._sizes, (factor.scope for factor in self._factors), self._effort)

    def _solve(self, nudges: Mapping[int, Table]) -> None:
        nudging = [Factor((variable,), np.log(nudge)) for variable, nudge in nudges.items()]
        try:
            self.tree = Tree(self.plan, self._sizes, self._factors + nudging)
        except NoStateError as error:
            raise self._clash(error.variable % len(self._models[0].masks)) from None
        self._estimates: dict[int, Estimate] = {}
        for model in self._models:
            if variables := self.plan.left_out & model.sizes.keys():
                self._estimates |= dict.fromkeys(variables, Estimate(model, variables, nudges))

    def _nudge(self, cut: Sequence[Choice]) -> float:
        """Let loci whose ties are cut nudge each other. Returns the most that this changed any odds."""
        if not cut:
            return 0.0
        apart = {variable: self.marginal((variable,)) for variable in self.rough & self._sizes.keys()}
        nudges: dict[int, Table] = {}
        for _ in range(_NUDGING_ROUNDS):
            nudges = {variable: nudge for choice in cut for variable, nudge in choice.nudges(self.marginal, nudges)}
            self._solve(nudges)
        return max(float(np.abs(self.marginal((variable,)) - odds).max()) for variable, odds in apart.items())

    def _require_possible(self) -> None:
        """Ask a SAT solver what no tree will tell: whether the parts that were left out are possible at all."""
        records = self._models[0].records
        tangled = {variable % len(self._models[0].masks) for variable in self.rough}
        vague = {choice.rabbit: tuple(choice.boxes) for choice in self.choices if choice.rabbit in tangled}
        masks = zip(*(model.masks for model in self._models), strict=True)
        looks = [vague.get(rabbit, own) for rabbit, own in enumerate(masks)]
        with Formula(records, {model.place: model.masks for model in self._models}) as formula:
            for rabbit, boxes in vague.items():
                formula.add_colour(rabbit, boxes)
            for sire, dam, kits in records.matings:
                if sire in tangled or dam in tangled:
                    for kit in telling_kits(records, kits, looks):
                        formula.add_birth(kit)
            facts: list[Fact] | None = formula.clash(formula.facts)
        if facts:
            raise self._clash(facts[-1].rabbit)

    def _clash(self, rabbit: int) -> ClashError:
        return ClashError([(self._models[0].place, rabbit)])
