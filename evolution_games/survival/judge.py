"""Who is winning: whoever would reach the goal soonest, racing alone."""

from functools import cache
from math import exp, log, sqrt
from statistics import fmean

from evolution_games.core.runner import after
from evolution_games.survival.changes import (
    Catastrophe,
    ChangeRoll,
    Disease,
    OzoneLoss,
    SolarChoice,
    SolarDraw,
)
from evolution_games.survival.game import Survival
from evolution_games.survival.goes import Go, Migration, Mutation, Selection
from evolution_games.survival.moves import DIE
from evolution_games.survival.organism import Hand, Organism
from evolution_games.survival.solo import turns_to_goal
from evolution_games.survival.state import SurvivalState
from evolution_games.survival.step import Step

DECIDED = 8.0
"""The value of a game that is won."""

_SPREAD = 0.6
_SETTLED = 10.0


class SurvivalJudge:
    """Compares the turns that each seat still needs, allowing for whatever is about to happen to it."""

    def __init__(self, game: Survival) -> None:
        self._game = game
        self._turns = turns_to_goal(game)
        self._restart = fmean(self._turns[card,][0] for card in sorted(game.deck.starters))
        self._after_catastrophe = cache(self._catastrophe)
        self._after_replacement = cache(self._replacement)

    def value(self, state: SurvivalState, seat: int) -> float:
        if not state.pending:
            winners = state.result().winners
            return -DECIDED if seat not in winners else DECIDED / len(winners)
        if isinstance(state.pending[-1], Migration | ChangeRoll):
            return fmean(self.value(after(state, roll), seat) for roll in DIE)
        needed = self._turns_needed(state)
        own = needed.pop(seat)
        spread = _SPREAD * sqrt(own + min(needed) + _SETTLED)
        return -log(sum([exp((own - rival) / spread) for rival in needed]))

    def _turns_needed(self, state: SurvivalState) -> list[float]:
        """For each seat: its turns to the goal, and its wait for the first of them."""
        players = self._game.players
        steps = {step.seat: step for step in state.pending}
        next_up = state.mover if isinstance(state.pending[-1], Go) else state.mover + 1
        return [
            self._turns_after(steps.get(seat), organism, state.spaces[seat])
            + (seat - next_up) % players / players
            + (seat in state.resting)
            for seat, organism in enumerate(state.organisms)
        ]

    def _turns_after(self, step: Step | None, organism: Organism, space: int) -> float:
        """The turns to the goal once this step is settled: at best for a choice, and on average for chance."""
        match step:
            case Selection(drawn=drawn):
                return self._best_mutant(organism, drawn, space)
            case Mutation(drawn=drawn):
                pool = (card for card in self._game.deck.cards if card not in organism.hand + drawn)
                return fmean(self._best_mutant(organism, (*drawn, card), space) for card in pool)
            case Catastrophe():
                return self._after_catastrophe(organism.colours, space)
            case OzoneLoss():
                return 1 + min(self._turns[card,][space] for card in organism.hand)
            case SolarChoice():
                return min(self._after_replacement((card,), space) for card in organism.hand)
            case SolarDraw(kept=kept):
                return self._after_replacement(kept, space)
            case Disease():
                return fmean(self._turns[organism.hand][max(0, space - roll.number)] for roll in DIE)
        return self._turns[organism.hand][space] if organism.hand else self._restart

    def _best_mutant(self, organism: Organism, drawn: tuple[int, ...], space: int) -> float:
        return min([self._turns[hand][space] for hand in (organism.hand, *self._game.mutants(organism, drawn))])

    def _catastrophe(self, colours: frozenset[str | None], space: int) -> float:
        drawn = (self._game.organism((card,)) for card in self._game.deck.cards)
        return fmean(self._turns[each.hand][space] if each.colours & colours else self._restart for each in drawn)

    def _replacement(self, kept: Hand, space: int) -> float:
        hands = (tuple(sorted((*kept, card))) for card in self._game.deck.cards)
        return fmean(self._turns[hand][space] for hand in hands if hand in self._turns)
