"""The units that play is made of. They wait on a stack, and are frozen values, so a state is cheap to copy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, ClassVar

from evolution_games.core.protocol import CHANCE
from evolution_games.evolution.cards import Card
from evolution_games.evolution.moves import ROLL, Move

if TYPE_CHECKING:
    from evolution_games.evolution.state import State


@dataclass(frozen=True, slots=True)
class Task:
    """Something that happens with no choice and no chance."""

    def run(self, state: "State") -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Choice:
    """A question for a seat. It is dropped if it has no answer, and answered for the seat if it has only one.

    Attributes:
        question: A template for the question, in which ``{0}`` is the step.
        always_waits: Ask even if there is one answer. Needed wherever the answers depend on hidden cards.
        telling: Ask a person too, if others are there, who would learn something from its being skipped.
    """

    seat: int
    question: ClassVar[str]
    always_waits: ClassVar[bool] = False
    telling: ClassVar[bool] = False

    def moves(self, state: "State") -> Sequence[Move]:
        raise NotImplementedError

    def play(self, state: "State", move: Move) -> None:
        """Carry out one of `moves`, and push any steps that follow from it."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Chance:
    """A roll or a draw."""

    seat: ClassVar[int] = CHANCE
    always_waits: ClassVar[bool] = True

    def odds(self, state: "State") -> Sequence[tuple[Move, float]]:
        raise NotImplementedError

    def play(self, state: "State", move: Move) -> None:
        raise NotImplementedError


Step = Task | Choice | Chance


@dataclass(frozen=True, slots=True)
class TopCard(Chance):
    """The deck's top card. The deck has no order: chance picks each card as it is needed."""

    def odds(self, state: "State") -> Sequence[tuple[Move, float]]:
        size, draws = state.deck_size, state.game.draws
        return [(draws[card], copies / size) for card, copies in state.deck.items() if copies]

    def play(self, state: "State", move: Move) -> None:
        assert move.card
        state.deck[move.card] -= 1
        state.deck_size -= 1
        self.place(state, move.card)

    def place(self, state: "State", card: Card) -> None:
        """Put the card where it goes."""
        raise NotImplementedError


@cache
def dice(count: int) -> tuple[tuple[Move, float], ...]:
    """Each total that so many dice can show, with its probability."""
    totals = [sum(pips) for pips in product(range(1, 7), repeat=count)]
    return tuple((Move(ROLL, number=total), totals.count(total) / len(totals)) for total in sorted(set(totals)))
