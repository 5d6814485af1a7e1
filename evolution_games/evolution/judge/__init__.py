"""How good a position is. Each seat is worth its hand, and each animal's stake times its chance of living."""

from functools import lru_cache, partial
from math import sqrt
from typing import Final

from evolution_games.core.runner import after
from evolution_games.evolution.development import Develop
from evolution_games.evolution.feeding import RestOfTurn, Turn
from evolution_games.evolution.food import FoodRoll
from evolution_games.evolution.game import Evolution
from evolution_games.evolution.judge.forecast import FAT, Prospect, forecast
from evolution_games.evolution.judge.profile import profile, read_opinions
from evolution_games.evolution.rounds import Draw
from evolution_games.evolution.state import Phase, State
from evolution_games.evolution.steps import Chance

CARD: Final = 1.3
LAST_CARD: Final = 0.7
"""What a card in hand is worth, before the last round and in it."""
INCOME: Final = 2.0
"""What the cards that an animal will earn after this round are worth."""
PERIL: Final = 0.3
"""The share of an undefended animal's worth that Carnivores yet to come will take."""
CROWDING: Final = 0.05
"""What a herd loses for the square of its need, since the food will not stretch."""
HORIZON: Final = 1.5
"""With this many rounds to come, the future counts for half."""
CARDS_A_ROUND: Final = 3.5
"""For each seat."""
LOG_ODDS_A_POINT: Final = 0.4
"""In the last round. A lead counts for less the more rounds there are to come."""
WIN: Final = 6.0
BUDGET: Final = 12
"""About the most positions that are judged to see how an attack, or the like, will end."""

_AT_REST: Final = (Develop, Turn, RestOfTurn, FoodRoll, Draw)


class EvolutionJudge:
    """Plays like a careful person: it grows what it can feed, hides from the Carnivores that it sees, and hunts."""

    def __init__(self, game: Evolution) -> None:
        opinions = read_opinions(game.boxes)
        self._profile = lru_cache(maxsize=2**14)(partial(profile, opinions))
        appeal = {card: max(opinions[trait].in_hand for trait in card.traits) for card in game.deck}
        usual = sum(appeal[card] * copies for card, copies in game.deck.items()) / sum(game.deck.values())
        self._appeal = {card: value - usual for card, value in appeal.items()}

    def value(self, state: State, seat: int) -> float:
        lead = _lead(self._settled(state, BUDGET), seat)
        if not state.pending:
            winners = state.result().winners
            return (WIN / len(winners) if seat in winners else -WIN) + lead / 100
        if not state.last:
            lead += sum([self._appeal[card] for card in state.hands[seat]])
        return LOG_ODDS_A_POINT * lead / sqrt(1 + _rounds_to_come(state))

    def _settled(self, state: State, budget: int) -> list[float]:
        """Each seat's worth once any interruption is over, with every seat choosing what suits it."""
        if not state.pending:
            return [state.score(seat) for seat in state.clockwise(0)]
        step = state.pending[-1]
        if isinstance(step, _AT_REST):
            return self._worths(state)
        if isinstance(step, Chance):
            outcomes = state.chance_outcomes()
            if len(outcomes) > budget:
                return self._settled(after(state, outcomes[len(outcomes) // 2][0]), budget)
            ends = [(self._settled(after(state, move), budget // len(outcomes)), odds) for move, odds in outcomes]
            return [sum([worths[seat] * odds for worths, odds in ends]) for seat in state.clockwise(0)]
        moves = state.legal_actions()[:budget]
        choices = [self._settled(after(state, move), budget // len(moves)) for move in moves]
        return max(choices, key=partial(_lead, seat=state.actor or 0))

    def _worths(self, state: State) -> list[float]:
        rounds = _rounds_to_come(state)
        future = rounds / (rounds + HORIZON)
        over = state.phase is Phase.EXTINCTION
        earns = 0 if over else CARD * min(1, state.deck_size / (CARDS_A_ROUND * state.game.players))
        prospects = {}
        for name, animal in state.animals.items():
            body = animal.body
            traits = self._profile(body)
            stake = (body.points + future * (INCOME + traits.worth)) * (1 - future * PERIL * traits.exposure)
            stake += earns + FAT * future * body.fat
            lack = 0 if animal.fed or over else body.need - animal.food
            prospects[name] = Prospect(animal, traits, stake, lack, 1 if over else traits.health)
        if not over:
            forecast(state, prospects, future)
        worths, needs = _hands(state), [0.0] * state.game.players
        for prospect in prospects.values():
            animal, lives = prospect.animal, prospect.safe * prospect.feeds
            worths[animal.owner] += lives * prospect.stake
            needs[animal.owner] += lives * animal.body.need
        for seat, need in enumerate(needs):
            worths[seat] -= future * CROWDING * need * need
        return worths


def _hands(state: State) -> list[float]:
    """What each seat's cards are worth, with those that it is about to be dealt."""
    step = state.pending[-1]
    if state.last:
        out = step.passed if isinstance(step, Develop) else state.clockwise(0)
        return [0 if seat in out else LAST_CARD * len(hand) for seat, hand in enumerate(state.hands)]
    worths = [CARD * len(hand) for hand in state.hands]
    if isinstance(step, Draw):
        for draw in state.pending:
            if isinstance(draw, Draw):
                worths[draw.to] += CARD
    return worths


def _rounds_to_come(state: State) -> float:
    return 0 if state.last else 1 + state.deck_size / (CARDS_A_ROUND * state.game.players)


def _lead(worths: list[float], seat: int) -> float:
    """Over the rivals, of whom the strongest counts most."""
    rivals = worths[:seat] + worths[seat + 1 :]
    return worths[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2
