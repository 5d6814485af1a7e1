"""The odds at a locus too tangled to be exact, with an honest error.

Peeling settles to four decimals and may still be well off, since it is blind to inbreeding; how little it changed at
the end says nothing. So we take a second opinion by dropping genes down the pedigree, which sees inbreeding, and
report how far the two disagree.
"""

from collections.abc import Collection, Mapping

import numpy as np
from numpy.typing import NDArray

from rabbitgen.genes.locus import bits
from rabbitgen.herd.inference.elimination import Scope
from rabbitgen.herd.inference.inheritance import Table, logs, transmission
from rabbitgen.herd.inference.junction import TINY
from rabbitgen.herd.inference.model import LocusModel
from rabbitgen.herd.inference.peeling import Peeling, allowed, normalised

Draws = NDArray[np.uint8]
"""A variable's state in each of `DROPS` simulated herds."""

DROPS = 1000
_SAFETY = 2.0
"""The disagreement of the two methods runs from about a third of the true error to a little over it."""


def draw(odds: Table, rng: np.random.Generator) -> Draws:
    """One state for each drop, from odds as ``[state, drop]`` that sum to 1 over the states."""
    states: Draws = (odds[:-1].cumsum(0) < rng.random(DROPS)).sum(0, dtype=np.uint8)
    return states


class Estimate:
    """The odds of some of a locus's variables, which must be whole connected parts of its graph."""

    def __init__(self, model: LocusModel, variables: Collection[int], nudges: Mapping[int, Table]) -> None:
        """`nudges` holds further weights for the states of any of the variables."""
        self._model, self._variables = model, variables
        table = transmission(model.locus, model.prior)
        weights = allowed(model.masks, len(table))
        self._states = {mask: np.array(bits(mask)) for mask in set(model.masks)}
        for variable in nudges.keys() & variables:
            weights[variable - model.first, self._pairs(variable - model.first)] = nudges[variable]
        self._peeling = Peeling(model.records, table, weights)
        self._litters = self._peeling.litters()
        self._mating_of = {model.parents(mating): mating for mating in range(len(model.records.matings))}

    def marginal(self, scope: Scope) -> Table:
        """The odds of one variable, or of two mates'. Only what one mating alone rules out is zero."""
        peeling, records = self._peeling, self._model.records
        rabbit = scope[0] - self._model.first
        if len(scope) == 2:
            log_odds = self._couples(self._mating_of[scope])
        elif rabbit in records.bred_in:
            log_odds = peeling.totals[rabbit, self._pairs(rabbit)]
        else:
            kit, mating = np.array([rabbit]), np.array([records.born_in[rabbit]])
            couples = normalised(peeling.mates(mating) + self._litters[mating] - peeling.fit(kit))[0]
            odds = np.tensordot(couples, peeling.transmission) * peeling.weights[rabbit]
            log_odds = np.log(odds[self._pairs(rabbit)] + TINY)
        return np.maximum(normalised(log_odds[None]), TINY).reshape(log_odds.shape)

    def drop_genes(self) -> tuple[dict[int, Draws], float]:
        """Simulated states of every variable, and the error that they suggest for `marginal`."""
        model, rng = self._model, np.random.default_rng(self._model.place)
        rabbits = {variable - model.first for variable in self._variables}
        elders = [rabbit for rabbit in model.records.elders_first if rabbit in rabbits]
        drawn: dict[int, Draws] = {}
        gap = 0.0
        for rabbit in (*elders, *sorted(rabbits.difference(elders))):
            odds = self._given_drawn(rabbit, drawn)
            drawn[rabbit] = draw(odds, rng)
            gap = max(gap, np.abs(odds.mean(1) - self.marginal((model.first + rabbit,))).max())
        return {model.first + rabbit: draws for rabbit, draws in drawn.items()}, min(1.0, _SAFETY * float(gap))

    def _given_drawn(self, rabbit: int, drawn: Mapping[int, Draws]) -> Table:
        """A rabbit's odds in each drop, given its drawn parents and mates, and peeling's word on its descendants."""
        peeling, records, pairs = self._peeling, self._model.records, self._pairs(rabbit)
        sire, dam = records.sires[rabbit], records.dams[rabbit]
        births = peeling.transmission[np.ix_(self._pairs(sire), self._pairs(dam), pairs)]
        log_odds = np.zeros((len(pairs), DROPS)) + logs(peeling.weights[rabbit, pairs, None])
        log_odds += np.log(births + TINY).transpose(2, 0, 1)[:, drawn.get(sire, [0]), drawn.get(dam, [0])]
        for mating in records.bred_in.get(rabbit, ()):
            sire, dam, _ = records.matings[mating]
            mate, litter, message = (
                (dam, self._litters[mating], peeling.to_sire)
                if rabbit == sire
                else (sire, self._litters[mating].T, peeling.to_dam)
            )
            if mate in drawn:
                log_odds += litter[pairs[:, None], self._pairs(mate)].take(drawn[mate], 1)
            else:
                log_odds += message[mating, pairs, None]
        odds: Table = np.exp(log_odds - log_odds.max(0))
        odds /= odds.sum(0)
        return odds

    def _couples(self, mating: int) -> Table:
        sire, dam, _ = self._model.records.matings[mating]
        couples: Table = self._peeling.mates(slice(mating, mating + 1))[0] + self._litters[mating]
        return couples[self._pairs(sire)[:, None], self._pairs(dam)]

    def _pairs(self, rabbit: int) -> NDArray[np.intp]:
        return self._states[self._model.masks[rabbit]]
