"""The race solved for one organism alone, which only Migrates and Mutates."""

from evolution_games.survival.game import Survival
from evolution_games.survival.organism import Hand, Organism, winning_faces

_ROLL = 5 / 6
"""The turns that one Migrate takes, since a 6 gives the go back."""
_STUCK = 30.0
"""The turns charged for a space that no rolling or mutating can enter."""
_SWEEPS = 50
_CLOSE_ENOUGH = 1e-3


def turns_to_goal(game: Survival) -> dict[Hand, list[float]]:
    """For each hand and space, the turns still needed on average with the best play.

    This is value iteration, from the goal backwards. A table's cell ``[i, j]`` is the hand of cards i and j, and
    ``[i, i]`` is card i alone. Two draws in one turn are counted as two draws of half a turn each.
    """
    import numpy as np

    cards = list(game.deck.cards)
    grid = [[game.organism(tuple(sorted({one, other}))) for other in cards] for one in cards]
    viable = np.array([[organism.viable for organism in row] for row in grid])
    simple = np.eye(len(cards), dtype=bool)
    offered = np.array([[_offered(game, organism) for organism in row] for row in grid])
    pool_turns = np.array([[(len(cards) - len(each.hand)) / each.draws for each in row] for row in grid])
    entry_turns = np.array([[[_entry_turns(modifier) for modifier in each.modifiers] for each in row] for row in grid])

    tables = [np.where(viable, 0.0, np.inf)]
    for ahead in range(game.goal, 0, -1):
        turns = tables[-1] + entry_turns[:, :, ahead]
        for _ in range(_SWEEPS):
            mutant = np.minimum(turns[:, None, :], turns[None, :, :])  # [i, j, c]: the best hand on drawing c
            mutant[simple] = np.minimum(turns, turns.diagonal())
            better = offered & (mutant < turns[:, :, None])
            with np.errstate(divide="ignore"):  # draw until a card is better; with none, that takes for ever
                mutating = (pool_turns + np.where(better, mutant, 0).sum(axis=2)) / better.sum(axis=2)
            improved = viable & (mutating < turns - _CLOSE_ENOUGH)
            if not improved.any():
                break
            turns = np.where(improved, mutating, turns)
        tables.append(turns)
    by_space = np.stack(tables[::-1], axis=2).tolist()
    return {each.hand: by_space[i][j] for i, row in enumerate(grid) for j, each in enumerate(row) if each.viable}


def _offered(game: Survival, organism: Organism) -> list[bool]:
    """For each card, whether this organism can draw it and finds that it matches."""
    return [card not in organism.hand and organism.matches(game.organism((card,))) for card in game.deck.cards]


def _entry_turns(modifier: int) -> float:
    faces = winning_faces(modifier)
    return _ROLL * 6 / faces if faces else _STUCK
