"""How good a position is. Each seat is worth its hand, and each animal's stake times its chance of living."""

from functools import lru_cache, partial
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

CARD: Final = 1.1
IDLE_CARD: Final = 0.44
LAST_CARD: Final = 0.7
"""What a card in hand is worth, what less for lying idle while the game is young, and what in the last round."""
GLUT: Final = 0.02
"""How fast each further card is worth less."""
INCOME: Final = 1.25
"""What the cards that an animal will earn after this round are worth."""
PERIL: Final = 0.3
"""The share of an undefended animal's worth that Carnivores yet to come will take."""
HORIZON: Final = 3.7
"""With this many rounds to come, the future counts for half."""
CARDS_A_ROUND: Final = 3.5
"""For each seat."""
LOG_ODDS_A_POINT: Final = 0.15
"""An early lead counts for as much as a late one, since it tends to grow."""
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
        return LOG_ODDS_A_POINT * lead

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
        rounds = 0 if state.last else 1 + state.deck_size / (CARDS_A_ROUND * state.game.players)
        future = rounds / (rounds + HORIZON)
        over = state.phase is Phase.EXTINCTION
        prospects = {}
        for name, animal in state.animals.items():
            body = animal.body
            traits = self._profile(body)
            stake = (body.points + future * (INCOME + traits.worth)) * (1 - future * PERIL * traits.exposure)
            lack = 0 if animal.fed or over else body.need - animal.food
            prospects[name] = Prospect(
                animal, traits, stake + FAT * future * body.fat, lack, 1 if over else traits.health
            )
        if not over:
            forecast(state, prospects, future)
        herds: list[list[Prospect]] = [[] for _ in state.hands]
        for prospect in prospects.values():
            herds[prospect.animal.owner].append(prospect)
        return [_worth(state, seat, herd, future) for seat, herd in enumerate(herds)]


def _worth(state: State, seat: int, herd: list[Prospect], future: float) -> float:
    worth = survivors = 0.0
    dies_out = 1.0
    for prospect in herd:
        lives = prospect.safe * prospect.feeds
        worth += lives * prospect.stake
        survivors += lives
        dies_out *= 1 - lives
    cards: float = len(state.hands[seat])
    step = state.pending[-1]
    if state.last:
        return worth + (LAST_CARD * cards if isinstance(step, Develop) and seat not in step.passed else 0)
    if isinstance(step, Draw):
        cards += state.pending.count(Draw(seat))
    elif state.phase is not Phase.EXTINCTION:
        restock = 0 if cards and state.game.restock_needs_empty_hand else dies_out * (state.game.hand_size - 1)
        cards += (1 + survivors + restock) * min(1, state.deck_size / (CARDS_A_ROUND * state.game.players))
    return worth + (CARD - future * IDLE_CARD) * cards / (1 + GLUT * cards)


def _lead(worths: list[float], seat: int) -> float:
    """Over the rivals, of whom the strongest counts most."""
    rivals = worths[:seat] + worths[seat + 1 :]
    return worths[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2
