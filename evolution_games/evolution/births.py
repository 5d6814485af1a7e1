"""Animals that come from the top of the deck rather than from a hand."""

from dataclasses import dataclass

from evolution_games.evolution.cards import Card, Trait
from evolution_games.evolution.changes import add_animal, set_food
from evolution_games.evolution.state import Phase, State
from evolution_games.evolution.steps import Task, TopCard


@dataclass(frozen=True, slots=True)
class Birth(Task):
    """Nothing is born if the deck is empty."""

    owner: int
    place: str
    cause: Trait

    def run(self, state: State) -> None:
        if state.deck_size:
            state.push(Newborn(self))


@dataclass(frozen=True, slots=True)
class Newborn(TopCard):
    """One that is born during feeding is already fed, and if it is the deck's last card, the round becomes the last."""

    birth: Birth

    def place(self, state: State, card: Card) -> None:
        birth = self.birth
        animal = add_animal(state, birth.owner, card, birth.place)
        state.tell("{} is born", animal, cause=birth.cause)
        state.tell("Its card is {}", card, known_to=(birth.owner,))
        if state.phase is Phase.FEEDING:
            set_food(state, animal, 1)
            if not state.deck_size:
                state.last = True
                state.tell("The deck is empty, so this round is now the last")
