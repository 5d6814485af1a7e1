"""Living in one of three places: who goes where, and the traits that look at the neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.base import hunting
from evolution_games.evolution.base.traits import SWIMMING
from evolution_games.evolution.changes import discard, take_from_hand
from evolution_games.evolution.continents.traits import AEDIFICATOR, LANDS, OCEAN, TRAITS
from evolution_games.evolution.development import found_animal
from evolution_games.evolution.moves import Move, Verb
from evolution_games.evolution.rule import Moment, Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice, Task

LAND: Final = Verb("land {subject} in {target}", "{target}")
BUILT_FOOD: Final = 2
SETTLERS: Final = 2


def swims(animal: Animal) -> bool:
    return SWIMMING in animal.body.traits


def move_to(state: State, animal: Animal, place: str) -> None:
    if animal.place != place:
        state.tell("{} moves to {}", animal, place)
        animal.place = place
        part_pairs(state, animal)


def part_pairs(state: State, animal: Animal) -> None:
    """Discard the pair cards that join an animal to one in another place."""
    for card in animal.cards:
        if card.partner and state.animals[card.partner].place != animal.place:
            state.tell("{} and {} are parted, and lose {}", animal, card.partner, card.trait)
            discard(state, animal, card)


class Swimming(hunting.Swimming):
    """It takes an animal to the Ocean, and no animal stays there without it."""

    verbs = (LAND,)

    def on_gain(self, state: State, animal: Animal) -> None:
        move_to(state, animal, OCEAN)

    def on_change(self, state: State, animal: Animal) -> None:
        if _must_land(animal):
            state.push(Landfall(animal.owner, animal.name))


def _must_land(animal: Animal) -> bool:
    return animal.place == OCEAN and not (swims(animal) or animal.body.lifeless)


@dataclass(frozen=True, slots=True)
class Landfall(Choice):
    animal: str
    question = "{0.animal:piece} cannot stay in the Ocean. Where does it go?"

    def moves(self, state: State) -> Sequence[Move]:
        animal = state.animals.get(self.animal)
        return [Move(LAND, self.animal, land) for land in LANDS] if animal and _must_land(animal) else ()

    def play(self, state: State, move: Move) -> None:
        move_to(state, state.animals[self.animal], move.target)


class Resettlement(Rule):
    """A player who is dealt a new hand must play two animals at once."""

    def on_restock(self, state: State, seat: int) -> None:
        state.push(*[Settler(seat)] * SETTLERS)


@dataclass(frozen=True, slots=True)
class Settler(Task):
    owner: int

    def run(self, state: State) -> None:
        if state.hands[self.owner]:
            state.push(Settle(self.owner))


@dataclass(frozen=True, slots=True)
class Settle(Choice):
    question = "You had no animals left, so two of your new cards must become animals. Choose one."
    always_waits = True

    def moves(self, state: State) -> Sequence[Move]:
        return [move for card in dict.fromkeys(state.hands[self.seat]) for move in state.game.foundings[card]]

    def play(self, state: State, move: Move) -> None:
        assert move.card
        take_from_hand(state, self.seat, move.card)
        found_animal(state, self.seat, move)


class Herding(Rule):
    trait = TRAITS.find("Herding")

    def shields(self, state: State, prey: Animal, hunter: Animal) -> bool:
        here = [animal for animal in state.animals.values() if animal.place == prey.place]
        carnivores = {hunter.name, *(animal.name for animal in here if animal.body.hunts)}
        return sum(self.trait in animal.body.traits for animal in here) > len(carnivores)


@dataclass(frozen=True, slots=True)
class Build(Task):
    def run(self, state: State) -> None:
        for animal in state.animals.values():
            if AEDIFICATOR in animal.body.traits and animal.place in state.game.supplies:
                state.tell("{} adds {} food{:where}", animal, BUILT_FOOD, animal.place, cause=AEDIFICATOR)
                state.banks[animal.place] += BUILT_FOOD


class Aedificator(Rule):
    trait = AEDIFICATOR
    schedule = ((Moment.AFTER_FOOD, Build()),)
