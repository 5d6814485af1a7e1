"""Exact inference: one pass up a junction tree, in logs, and one pass down.

Nothing that is possible ever becomes zero here, however unlikely it is, so the zeros tell exactly what is impossible.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from rabbitgen.herd.inference.elimination import Plan, Scope
from rabbitgen.herd.inference.inheritance import Table

TINY = 1e-150
"""The least that a possible state counts for. The product of two such is still above zero."""

_LEAST_LOG = -1e300


class Factor(NamedTuple):
    """A table with an axis for each of some variables."""

    scope: Scope
    table: Table


class NoStateError(Exception):
    """No state of a variable fits the factors."""

    def __init__(self, variable: int) -> None:
        super().__init__(variable)
        self.variable = variable


def floored(table: Table) -> Table:
    """The table, changed in place so that nothing in it lies between zero and `TINY`."""
    return np.maximum(table, TINY, out=table, where=table > 0)


class Tree:
    """The posterior of the variables in a plan, given factors in logs. Factors of other variables are passed over.

    Attributes:
        conditionals: In the plan's order, each variable's odds given the rest of its clique. The posterior is their
            product.

    Raises:
        NoStateError: The factors leave nothing possible.
    """

    def __init__(self, plan: Plan, sizes: Mapping[int, int], factors: Iterable[Factor]) -> None:
        self._rank = {clique[0]: place for place, clique in enumerate(plan.cliques)}
        buckets: dict[int, list[Factor]] = {variable: [] for variable in self._rank}
        for scope, table in factors:
            if scope[0] in buckets:
                if len(scope) > 1:
                    ranked = self._ranked(scope)
                    scope, table = ranked, table.transpose([scope.index(variable) for variable in ranked])
                buckets[scope[0]].append(Factor(scope, table))

        self.conditionals: dict[int, Factor] = {}
        wanted: dict[int, set[Scope]] = {}
        for clique in plan.cliques:
            table = np.zeros([sizes[variable] for variable in clique])
            wanted[clique[0]] = scopes = {clique[:1]}
            for scope, term in buckets.pop(clique[0]):
                table += term.reshape([sizes[variable] if variable in scope else 1 for variable in clique])
                scopes.add(scope)
            message = _condition(table, clique[0])
            self.conditionals[clique[0]] = Factor(clique, table)
            if len(clique) > 1:
                buckets[clique[1]].append(Factor(clique[1:], message))

        self._marginals: dict[Scope, Table] = {(): np.ones(())}
        for clique, table in reversed(self.conditionals.values()):
            belief = floored(table * self._marginals[clique[1:]])
            for scope in wanted[clique[0]]:
                others = tuple([axis for axis, variable in enumerate(clique) if variable not in scope])
                self._marginals[scope] = np.add.reduce(belief, others)

    def marginal(self, scope: Scope) -> Table:
        """The joint odds of one variable, or of those of one of the factors."""
        if len(scope) < 2:
            return self._marginals[scope]
        ranked = self._ranked(scope)
        return self._marginals[ranked].transpose([ranked.index(variable) for variable in scope])

    def _ranked(self, scope: Scope) -> Scope:
        return tuple(sorted(scope, key=self._rank.__getitem__))


def _condition(table: Table, variable: int) -> Table:
    """Turn logs, in place, into the first axis's odds given the others. Returns the logs of the sums along it."""
    top = np.maximum.reduce(table)
    best = np.maximum.reduce(top, None)
    if best == -np.inf:
        raise NoStateError(variable)
    possible = table > -np.inf
    table -= np.maximum(top, _LEAST_LOG)
    np.exp(table, out=table)
    np.maximum(table, TINY, out=table, where=possible)
    sums = np.maximum(np.add.reduce(table), 1)
    table /= sums
    message: Table = np.log(sums) + (top - best)
    return message
