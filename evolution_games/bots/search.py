"""A bot that tries its likeliest moves in many guessed worlds: information-set Monte Carlo search."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, log2, tanh
from random import Random
from typing import Final

from evolution_games.bots.greedy import BUDGET
from evolution_games.core.protocol import CHANCE, Action, Game, State, View
from evolution_games.core.runner import after, roll
from evolution_games.core.title import Judge

EFFORT: Final = 24
"""The simulations for one decision, unless ``search:N`` says otherwise."""

CANDIDATES = 4
"""The most actions that are simulated."""
MARGIN = 0.04
"""An action whose first impression trails the best by more than this chance of winning is not simulated."""
TRUST = 2
"""A first impression counts for this many simulations."""
HORIZON = 4
"""The decisions that a simulation plays before the judge is asked."""


@dataclass
class _Candidate:
    """An action, and the chances of winning that it has been credited with."""

    action: Action
    total: float
    count: int

    @property
    def mean(self) -> float:
        return self.total / self.count


@dataclass(frozen=True)
class SearchBot:
    """Shortlists actions as greedy would, then halves the list again and again by simulation."""

    game: Game
    judge: Judge
    effort: int = EFFORT

    def choose(self, view: View, legal: Sequence[Action], rng: Random) -> Action:
        world = self.game.sample_state(view, rng)
        seat = world.actor
        assert seat is not None
        candidates = self._shortlist(world, seat, legal)
        stages = ceil(log2(len(candidates)))
        for _ in range(stages):
            for _ in range(self.effort // stages // len(candidates)):
                world, dice = self.game.sample_state(view, rng), rng.random()
                for candidate in candidates:
                    candidate.total += self._simulate(after(world, candidate.action), seat, Random(dice))
                    candidate.count += 1
            candidates.sort(key=lambda candidate: -candidate.mean)
            del candidates[ceil(len(candidates) / 2) :]
        return candidates[0].action

    def _shortlist(self, world: State, seat: int, legal: Sequence[Action]) -> list[_Candidate]:
        impressions = {action: self._expected(after(world, action), seat) for action in legal}
        best = sorted(legal, key=lambda action: -impressions[action])[:CANDIDATES]
        good_enough = impressions[best[0]] - MARGIN
        return [_Candidate(each, TRUST * impressions[each], TRUST) for each in best if impressions[each] >= good_enough]

    def _simulate(self, state: State, seat: int, dice: Random) -> float:
        """The chance of winning after a few more decisions, less the luck that came on the way."""
        luck, decisions = 0.0, 0
        while (actor := state.actor) is not None and decisions < HORIZON:
            if actor == CHANCE:
                following = after(state, roll(state, dice))
                if len(state.chance_outcomes()) <= BUDGET:
                    luck += self._chance(following, seat) - sum(
                        odds * self._chance(after(state, outcome), seat) for outcome, odds in state.chance_outcomes()
                    )
                state = following
            else:
                choices = [after(state, action) for action in state.legal_actions()]
                state = max(choices, key=lambda choice: self.judge.value(choice, actor)) if choices[1:] else choices[0]
                decisions += len(choices) > 1
        return self._expected(state, seat) - luck

    def _expected(self, state: State, seat: int, budget: int = BUDGET) -> float:
        if state.actor == CHANCE and len(outcomes := state.chance_outcomes()) <= budget:
            share = budget // len(outcomes)
            return sum(odds * self._expected(after(state, outcome), seat, share) for outcome, odds in outcomes)
        return self._chance(state, seat)

    def _chance(self, state: State, seat: int) -> float:
        """A seat's chance of winning: its share of a finished game, or else what the judge's log-odds come to."""
        if state.actor is None:
            winners = state.result().winners
            return (seat in winners) / len(winners)
        return (1 + tanh(self.judge.value(state, seat) / 2)) / 2
