"""What a simulation found."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from math import sqrt
from typing import Final

from evolution_games.core.protocol import Game
from evolution_games.simulation.tally import WIN, Tally

_Z95: Final = 1.959963984540054


@dataclass(frozen=True)
class Standing:
    """Wins, of which a shared one is split, with the 95% Wilson interval of their rate."""

    wins: float
    win_rate: float
    interval: list[float]


@dataclass(frozen=True)
class PlayerStanding(Standing):
    """How one bot did, over all the seats that it had."""

    bot: str
    mean_score: float


@dataclass(frozen=True)
class Length:
    """How many decisions the players of a finished game made between them."""

    mean: float
    median: float
    shortest: int
    longest: int


@dataclass(frozen=True)
class Holding:
    """How many of a trait or card a winner had to show, on average, and how many any player had."""

    name: str
    winners: float
    everyone: float


@dataclass(frozen=True)
class Summary:
    """A simulation's answer. `players` is in the order given; `holdings` begins with what most marks a winner."""

    game: str
    games: int
    seed: int
    unfinished: int
    steps: int
    options: dict[str, str]
    players: list[PlayerStanding]
    seats: list[Standing]
    length: Length | None
    holdings: list[Holding]

    def to_dict(self) -> dict[str, object]:
        """The summary as JSON data."""
        return asdict(self)


def summarise(tally: Tally, game: Game, bots: Sequence[str], seed: int) -> Summary:
    """Turn totals into rates."""
    finished = tally.lengths.total()
    players = [
        PlayerStanding(
            *_standing(tally.player_wins[player], tally.games), bot, tally.player_scores[player] / max(finished, 1)
        )
        for player, bot in enumerate(bots)
    ]
    holdings = [
        Holding(name, tally.held_by_winners[name] / (WIN * finished), copies / (game.players * finished))
        for name, copies in tally.held_by_all.items()
    ]
    return Summary(
        game=game.name,
        games=tally.games,
        seed=seed,
        unfinished=tally.games - finished,
        steps=tally.steps,
        options=dict(game.options),
        players=players,
        seats=[Standing(*_standing(tally.seat_wins[seat], tally.games)) for seat in range(game.players)],
        length=_length(tally.lengths) if finished else None,
        holdings=sorted(holdings, key=lambda each: (each.everyone - each.winners, each.name)),
    )


def wilson_interval(wins: float, games: int) -> list[float]:
    """The 95% interval for a win rate. Unlike the textbook one, it is sound near 0 and 1."""
    centre = wins + _Z95**2 / 2
    spread = _Z95 * sqrt(wins * (games - wins) / games + _Z95**2 / 4)
    low, high = ((centre + sign * spread) / (games + _Z95**2) for sign in (-1, 1))
    return [low if wins > 0 else 0.0, high if wins < games else 1.0]


def _standing(parts: int, games: int) -> tuple[float, float, list[float]]:
    wins = parts / WIN
    return wins, wins / games, wilson_interval(wins, games)


def _length(games_by_length: Counter[int]) -> Length:
    lengths, games = sorted(games_by_length), games_by_length.total()
    up_to = list(accumulate(games_by_length[length] for length in lengths))
    median = sum(lengths[bisect(up_to, middle)] for middle in ((games - 1) // 2, games // 2)) / 2
    mean = sum(length * count for length, count in games_by_length.items()) / games
    return Length(mean, median, lengths[0], lengths[-1])
