"""The order in which to sum out variables so that the tables stay small, and which variables are past all limits."""

from collections import Counter
from collections.abc import Iterable, Mapping
from heapq import heapify, heappop, heappush
from math import prod
from typing import NamedTuple

from rabbitgen.herd.effort import Effort

Scope = tuple[int, ...]
"""Some variables, in the order of a table's axes."""


class Plan(NamedTuple):
    """How to solve a graph. Each of its connected parts is in the plan whole, or left out whole.

    Attributes:
        cliques: In order, each variable that is summed out, then those that it still depends on in their own order.
        parts: For each of those variables, one that stands for its connected part.
        left_out: The variables of the parts that would take too much room.
        cells: The room that the cliques' tables take.
    """

    cliques: list[Scope]
    parts: dict[int, int]
    left_out: set[int]
    cells: int


def make_plan(sizes: Mapping[int, int], scopes: Iterable[Scope], effort: Effort) -> Plan:
    """A plan for variables with these numbers of states, two or more each, that share these tables."""
    steps = _least_fill(sizes, scopes, effort.table)
    rank = {variable: place for place, variable in enumerate(steps)}
    part_of: dict[int, int] = {}
    cliques: list[Scope] = []
    cells: Counter[int] = Counter()
    for variable, others in reversed(steps.items()):
        if others <= part_of.keys():
            clique = (variable, *sorted(others, key=rank.__getitem__))
            part_of[variable] = part = part_of[clique[1]] if others else variable
            cells[part] += prod(map(sizes.__getitem__, clique))
            cliques.append(clique)
    spent, dropped = 0, set()
    for part, size in reversed(cells.most_common()):
        if spent + size <= effort.cells:
            spent += size
        else:
            dropped.add(part)
    kept = {variable: part for variable, part in part_of.items() if part not in dropped}
    return Plan([clique for clique in reversed(cliques) if clique[0] in kept], kept, sizes.keys() - kept, spent)


def _least_fill(sizes: Mapping[int, int], scopes: Iterable[Scope], largest: int) -> dict[int, set[int]]:
    """Each variable with its neighbours when its turn came, always taking the one that joins the fewest of them.

    It stops when every variable that is left would need a table of over `largest` cells.
    """
    near: dict[int, set[int]] = {variable: set() for variable in sizes}
    for scope in scopes:
        for variable in scope:
            near[variable].update(scope)
    for variable, others in near.items():
        others.discard(variable)

    def cost(variable: int) -> tuple[int, int, int] | None:
        others = near[variable]
        if len(others) > largest.bit_length():  # a buck with hundreds of mates: not worth multiplying out
            return None
        cells = sizes[variable] * prod(map(sizes.__getitem__, others))
        if cells > largest:
            return None
        return sum([len(others - near[other]) for other in others]) - len(others), cells, variable

    costs = {variable: cost(variable) for variable in sizes}
    heap = [entry for entry in costs.values() if entry]
    heapify(heap)
    steps: dict[int, set[int]] = {}
    while heap:
        entry = heappop(heap)
        if costs[variable := entry[-1]] is not entry:
            continue
        steps[variable] = others = near.pop(variable)
        for other in others:
            near[other] |= others
            near[other] -= {other, variable}
        for other in others:
            costs[other] = fresh = cost(other)
            if fresh:
                heappush(heap, fresh)
    return steps
