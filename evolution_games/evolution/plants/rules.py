"""The traits that go on plants."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar, Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.base.traits import BURROWING, HIGH_BODY_WEIGHT, SWIMMING
from evolution_games.evolution.cards import Trait
from evolution_games.evolution.changes import afflict, take_from_hand
from evolution_games.evolution.moves import Move, Verb
from evolution_games.evolution.plants.garden import KINDS, TRAITS, Garden, PlantCard
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Chance, Choice
from evolution_games.evolution.time_to_fly.traits import FLIGHT

_PLAY: Final = ("{card}", "as {trait:explained}", "on {subject:full}")
GRAFT: Final = Verb("play {card} as {trait} on {subject}", *_PLAY)
JOIN: Final = Verb("play {card} as {trait} on {subject} and {target}", *_PLAY, "and {target:full}")
SAP: Final = Verb("sap the host of {subject}", "Move 1 food from its host", "to {subject:full}")
PICK_ON: Final = Verb("pick on seat {number}", "{number:seat}")
PILFER: Final = Verb("pilfer {card}")


class PlantRule(Rule):
    """A plant's trait.

    Attributes:
        only_for: An animal must have one of these, if there are any, to take from the plant.
        bonus: The blue food that comes with each take.
        drugs: Whether a take sets off no pair card.
    """

    verbs: tuple[Verb, ...] = (GRAFT,)
    only_for: ClassVar[tuple[Trait, ...]] = ()
    shelters: ClassVar[int] = 0
    fruit: ClassVar[bool] = False
    bonus: ClassVar[int] = 0
    drugs: ClassVar[bool] = False

    def admits(self, animal: Animal) -> bool:
        return not self.only_for or not animal.body.traits.isdisjoint(self.only_for)

    def on_take(self, state: State, animal: Animal) -> None:
        """An animal has taken from the plant, and received its food."""

    def plays(self, state: State, seat: int) -> Sequence[Move]:
        plants = state.part(Garden).plants.values()
        return [Move(GRAFT, plant.name) for plant in plants if all(card.rule is not self for card in plant.cards)]

    def play(self, state: State, move: Move) -> None:
        assert move.card
        plant = state.part(Garden).plants[move.subject]
        plant.cards += (PlantCard(self, move.card),)
        plant.shelters += self.shelters
        if self.shelters:
            state.tell("{} has room to shelter {} more", plant, self.shelters, cause=self.trait)


class Aquatic(PlantRule):
    trait = TRAITS.find("Aquatic")
    only_for = (SWIMMING,)


class RootVegetable(PlantRule):
    trait = TRAITS.find("Root Vegetable")
    only_for = (BURROWING,)


class Tree(PlantRule):
    trait = TRAITS.find("Tree")
    only_for = (HIGH_BODY_WEIGHT, FLIGHT)
    shelters = 1


class Thorny(PlantRule):
    trait = TRAITS.find("Thorny")
    shelters = 3


class Nutritious(PlantRule):
    trait = TRAITS.find("Nutritious")
    fruit = True
    bonus = 1

    def on_take(self, state: State, animal: Animal) -> None:
        state.tell("{} gets {} more", animal, self.bonus, cause=self.trait)


class Drugged(Rule):
    label = "drugged"
    sates = numbs = fleeting = True


DRUGGED: Final = Drugged()


class Medicinal(PlantRule):
    trait = TRAITS.find("Medicinal")
    drugs = True

    def on_take(self, state: State, animal: Animal) -> None:
        state.tell("{} counts as fed, and its traits are off for the round", animal, cause=self.trait)
        afflict(state, animal, DRUGGED)


class HoneyPlant(PlantRule):
    trait = TRAITS.find("Honey Plant")
    verbs = (GRAFT, PICK_ON)

    def on_take(self, state: State, animal: Animal) -> None:
        state.push(PickOn(animal.owner))


@dataclass(frozen=True, slots=True)
class PickOn(Choice):
    question = "Honey Plant: from whose hand will you draw a card?"

    def moves(self, state: State) -> Sequence[Move]:
        held = len(state.hands[self.seat])
        return [Move(PICK_ON, number=seat) for seat, hand in enumerate(state.hands) if len(hand) > held]

    def play(self, state: State, move: Move) -> None:
        state.push(Pilfer(self.seat, move.number))


@dataclass(frozen=True, slots=True)
class Pilfer(Chance):
    thief: int
    victim: int

    def odds(self, state: State) -> Sequence[tuple[Move, float]]:
        hand = state.hands[self.victim]
        return [(Move(PILFER, card=card), copies / len(hand)) for card, copies in Counter(hand).items()]

    def play(self, state: State, move: Move) -> None:
        assert move.card
        state.tell("{:seat} draws a card from {:seat}", self.thief, self.victim, cause=HoneyPlant.trait)
        state.tell("It is {}", move.card, known_to=(self.thief, self.victim))
        take_from_hand(state, self.victim, move.card)
        state.hands[self.thief] += (move.card,)


class Mycorrhiza(PlantRule):
    """`growth` looks at which plants are joined."""

    trait = TRAITS.find("Mycorrhiza")
    verbs = (JOIN,)

    def plays(self, state: State, seat: int) -> Sequence[Move]:
        return [
            Move(JOIN, one.name, other.name)
            for one, other in combinations(state.part(Garden).plants.values(), 2)
            if one.place == other.place and other.name not in one.partners
        ]

    def play(self, state: State, move: Move) -> None:
        assert move.card
        plants = state.part(Garden).plants
        plants[move.subject].cards += (PlantCard(self, move.card, move.target),)
        plants[move.target].cards += (PlantCard(self, move.card, move.subject),)


class ParasiticPlant(PlantRule):
    trait = TRAITS.find("Parasitic Plant")
    verbs = (GRAFT, SAP)

    def play(self, state: State, move: Move) -> None:
        garden = state.part(Garden)
        parasite = garden.sow(KINDS[self.trait.name], garden.plants[move.subject].place)
        parasite.host, parasite.card = move.subject, move.card

    def table_actions(self, state: State, seat: int) -> Sequence[Move]:
        plants = state.part(Garden).plants
        return [
            Move(SAP, plant.name)
            for plant in plants.values()
            if plant.host and plants[plant.host].tokens > 1 and plant.tokens < plant.kind.most
        ]

    def act(self, state: State, move: Move) -> None:
        plants = state.part(Garden).plants
        parasite = plants[move.subject]
        state.tell("{} draws 1 food from {}", parasite.name, plants[parasite.host], cause=self.trait)
        plants[parasite.host].tokens -= 1
        parasite.add(1)
