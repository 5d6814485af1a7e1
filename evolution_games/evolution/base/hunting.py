"""Carnivores, the traits that shield from them, and those that live off their kills."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.attack import Attack, targets
from evolution_games.evolution.base.traits import (
    BURROWING,
    CARNIVOROUS,
    HIGH_BODY_WEIGHT,
    SHARP_VISION,
    SWIMMING,
    TRAITS,
)
from evolution_games.evolution.changes import can_eat, is_ready, receive, use
from evolution_games.evolution.moves import Move, Verb
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice, Task

ATTACK: Final = Verb("attack {target} with {subject}", "Attack", "with {subject:full}", "at {target:victim}")
SCAVENGE: Final = Verb("scavenge with {subject}", "{subject:full}")


def can_hunt(state: State, animal: Animal) -> bool:
    return animal.body.hunts and can_eat(state, animal) and is_ready(state, animal, CARNIVOROUS)


def launch(state: State, attack: Attack) -> None:
    """Spend a Carnivore's attack for the round."""
    hunter = attack.attacker(state)
    state.tell("{} attacks {}", hunter, state.animals[attack.prey], cause=CARNIVOROUS)
    use(state, hunter, CARNIVOROUS)
    attack.begin(state)


class Carnivorous(Rule):
    trait = CARNIVOROUS
    verbs = (ATTACK,)
    hunts = True

    def main_actions(self, state: State, animal: Animal) -> Iterable[Move]:
        if not can_hunt(state, animal):
            return ()
        return [Move(ATTACK, animal.name, prey.name) for prey in targets(state, animal)]

    def act(self, state: State, move: Move) -> None:
        launch(state, Attack(move.subject, move.target))


class HighBodyWeight(Rule):
    trait = HIGH_BODY_WEIGHT

    def shields(self, state: State, prey: Animal, hunter: Animal) -> bool:
        return HIGH_BODY_WEIGHT not in hunter.body.traits


class Swimming(Rule):
    trait = SWIMMING

    def shields(self, state: State, prey: Animal, hunter: Animal) -> bool:
        return SWIMMING not in hunter.body.traits

    def spares(self, hunter: Animal, prey: Animal) -> bool:
        return SWIMMING not in prey.body.traits


class Camouflage(Rule):
    trait = TRAITS.find("Camouflage")

    def shields(self, state: State, prey: Animal, hunter: Animal) -> bool:
        return SHARP_VISION not in hunter.body.traits


class SharpVision(Rule):
    """It does nothing itself: Camouflage looks for it."""

    trait = SHARP_VISION


class Burrowing(Rule):
    trait = BURROWING

    def shields(self, state: State, prey: Animal, hunter: Animal) -> bool:
        return prey.fed


class Scavenger(Rule):
    trait = TRAITS.find("Scavenger")
    verbs = (SCAVENGE,)

    def on_kill(self, state: State, hunter: Animal) -> None:
        state.push(Carcass(hunter.owner, hunter.place))


@dataclass(frozen=True, slots=True)
class Carcass(Task):
    """It goes to the first seat, clockwise from the hunter's, that has a Scavenger able to eat."""

    first: int
    place: str

    def run(self, state: State) -> None:
        scavengers = [a for a in state.animals.values() if Scavenger.trait in a.body.traits and a.place == self.place]
        for seat in state.clockwise(self.first) if scavengers else ():
            if names := tuple(a.name for a in scavengers if a.owner == seat and can_eat(state, a)):
                state.push(Scavenge(seat, names))
                return


@dataclass(frozen=True, slots=True)
class Scavenge(Choice):
    scavengers: tuple[str, ...]
    question = "Which of your Scavengers feeds on the kill?"

    def moves(self, state: State) -> Sequence[Move]:
        return [Move(SCAVENGE, name) for name in self.scavengers]

    def play(self, state: State, move: Move) -> None:
        animal = state.animals[move.subject]
        state.tell("{} gets 1 food from the kill", animal, cause=Scavenger.trait)
        receive(state, animal, 1)
