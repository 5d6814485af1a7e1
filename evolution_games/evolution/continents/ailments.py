"""The two traits that switch others off."""

from dataclasses import dataclass
from typing import Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.attack import Attack, CardOf
from evolution_games.evolution.changes import afflict, die, refit, swap_card, update
from evolution_games.evolution.continents.places import move_to, swims
from evolution_games.evolution.continents.traits import OCEAN, TRAITS
from evolution_games.evolution.rule import Moment, Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Step, Task


class Paralysed(Rule):
    label = "paralysed"
    numbs = fleeting = True


class Stranded(Paralysed):
    """Paralysed in the Ocean, to which it returns."""

    def on_loss(self, state: State, animal: Animal) -> None:
        if swims(animal):
            move_to(state, animal, OCEAN)


PARALYSED: Final = Paralysed()
STRANDED: Final = Stranded()


class Cnidocytes(Rule):
    trait = TRAITS.find("Cnidocytes")

    def after_attack(self, attack: Attack, prey: str) -> Step | None:
        return None if CardOf(prey, self.trait) in attack.ignored else Sting(attack.hunter)


@dataclass(frozen=True, slots=True)
class Sting(Task):
    """Only an animal feels it."""

    hunter: str

    def run(self, state: State) -> None:
        if (hunter := state.animals.get(self.hunter)) and not hunter.numb:
            state.tell("{} is paralysed for the rest of the round", hunter, cause=Cnidocytes.trait)
            afflict(state, hunter, STRANDED if hunter.place == OCEAN else PARALYSED)


@dataclass(frozen=True, slots=True)
class Spread(Task):
    """Each Neoplasm switches off the oldest trait that is left, and kills if that was the last."""

    def run(self, state: State) -> None:
        for animal in [animal for animal in state.animals.values() if Neoplasm.trait in animal.body.traits]:
            healthy = [card for card in animal.working if not card.partner and card.trait is not Neoplasm.trait]
            if healthy:
                state.tell("{} loses the use of {}", animal, healthy[0].trait, cause=Neoplasm.trait)
                swap_card(state, animal, healthy[0], healthy[0]._replace(off=True))
                update(state, animal)
            if len(healthy) <= 1:
                state.tell("{} dies", animal, cause=Neoplasm.trait)
                die(state, animal)


class Neoplasm(Rule):
    """The cards that it has climbed past are those that are off, so its own place in the pile need not be kept."""

    trait = TRAITS.find("Neoplasm")
    schedule = ((Moment.BEFORE_FOOD, Spread()),)

    def on_loss(self, state: State, animal: Animal) -> None:
        revived = [card for card in animal.cards if card.off]
        animal.cards = tuple(card._replace(off=False) for card in animal.cards)
        refit(state, animal)
        for card in revived:
            card.rule.on_gain(state, animal)
