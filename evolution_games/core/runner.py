"""Playing a game out. This is the only place where chance is rolled for a real game."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Final, NamedTuple, TypeVar

from evolution_games.core.protocol import CHANCE, Action, Bot, Game, State

STEP_LIMIT: Final = 1_000_000
"""A game is given up after this many moves, chance included. Every game's own rules should end it far sooner."""

S = TypeVar("S", bound=State)


class Move(NamedTuple):
    """One step of a game: a seat or `CHANCE`, and what it did."""

    actor: int
    action: Action


def fresh_seed() -> int:
    """A seed for someone who gave none, short enough to type again."""
    return Random().randrange(1_000_000)


def roll(state: State, rng: Random) -> Action:
    """One of the outcomes that chance has on offer, at its own odds."""
    outcomes = state.chance_outcomes()
    left = rng.random()
    for outcome, probability in outcomes:
        left -= probability
        if left < 0:
            return outcome
    return outcomes[-1][0]  # rounding left the sum a hair under 1


def after(state: S, action: Action) -> S:
    """The state that an action would lead to, leaving this one as it is."""
    following = state.clone()
    following.apply(action)
    return following


def moves(state: State, bots: Sequence[Bot], seed: int | str) -> Iterator[Move]:
    """Play on to the end, yielding each move once it is made.

    Chance and each seat have their own random numbers, so a bot that thinks for longer does not change the dice.
    """
    dice = Random(f"{seed} chance")
    minds = [Random(f"{seed} seat {seat}") for seat in range(len(bots))]
    while (actor := state.actor) is not None:
        if actor == CHANCE:
            action = roll(state, dice)
        else:
            legal = state.legal_actions()
            action = legal[0] if len(legal) == 1 else bots[actor].choose(state.view(actor), legal, minds[actor])
        state.apply(action)
        yield Move(actor, action)


def play(game: Game, bots: Sequence[Bot], seed: int | str, limit: int = STEP_LIMIT) -> tuple[State, list[Move]]:
    """A whole game: its last state, which is unfinished only if `limit` was reached, and its moves."""
    state = game.new_state()
    return state, list(islice(moves(state, bots, seed), limit))
