"""The Carnivorous Plant, and the shelters that keep animals safe from it and from each other."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.attack import IGNORE, Attack, IgnoreOne
from evolution_games.evolution.changes import afflict, can_eat
from evolution_games.evolution.feeding import mover
from evolution_games.evolution.moves import Move, Verb
from evolution_games.evolution.plants.garden import Garden, Plant
from evolution_games.evolution.rule import Refuge, Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Task

SHELTER: Final = Verb("shelter {subject} in {target}", "Shelter", "{subject:full}", "in {target:full}", obliges=True)
DIRECT: Final = Verb("direct {subject} at {target}", "Attack with a plant", "{subject:piece}", "at {target:victim}")


class Sheltered(Refuge):
    label = "sheltered"
    fleeting = True


SHELTERED: Final = Sheltered()


class Shelters(Rule):
    verbs = (SHELTER,)

    def table_actions(self, state: State, seat: int) -> Iterator[Move]:
        plants = [plant for plant in state.part(Garden).plants.values() if plant.shelters]
        for animal in state.herd(seat) if plants else ():
            if SHELTERED not in animal.conditions and not animal.body.lifeless:
                yield from (Move(SHELTER, animal.name, plant.name) for plant in plants if plant.place == animal.place)

    def act(self, state: State, move: Move) -> None:
        animal, plant = state.animals[move.subject], state.part(Garden).plants[move.target]
        state.tell("{} shelters in {}", animal, plant)
        plant.shelters -= 1
        afflict(state, animal, SHELTERED)


@dataclass(frozen=True, slots=True)
class PlantAttack(Attack):
    """The plant attacks as a Carnivore with no traits would, if it belonged to the seat whose turn it is."""

    seat: int = 0

    def plant(self, state: State) -> Plant:
        return state.part(Garden).plants[self.hunter]

    def attacker(self, state: State) -> Animal:
        return Animal(self.hunter, self.seat, None, self.plant(state).place, state.game.plain_body)

    def reward(self, state: State, tokens: int) -> None:
        self.plant(state).add(tokens)

    def harm(self, state: State, condition: Rule) -> None:
        self.plant(state).poisoned |= condition.dooms

    def refund(self, state: State) -> None:
        self.plant(state).has_attacked = False


class CarnivorousPlants(Rule):
    verbs = (DIRECT, IGNORE)

    def table_actions(self, state: State, seat: int) -> Iterator[Move]:
        for plant in state.part(Garden).plants.values():
            for prey in state.animals.values() if plant.can_attack else ():
                if prey.place == plant.place and PlantAttack(plant.name, prey.name).is_open(state):
                    yield Move(DIRECT, plant.name, prey.name)

    def act(self, state: State, move: Move) -> None:
        attack = PlantAttack(move.subject, move.target, seat=mover(state))
        state.tell("{:seat} sets {} on {}", attack.seat, attack.plant(state), state.animals[move.target])
        attack.plant(state).has_attacked = True
        attack.begin(state)


def would_strike(plant: Plant, animal: Animal) -> bool:
    return plant.can_attack and SHELTERED not in animal.conditions


@dataclass(frozen=True, slots=True)
class Strike(Task):
    """A plant strikes at an animal that is about to take from it. The player on its owner's right aims the blow."""

    plant: str
    taker: str

    def run(self, state: State) -> None:
        plant, taker = state.part(Garden).plants[self.plant], state.animals.get(self.taker)
        if taker and taker.place == plant.place and can_eat(state, taker) and would_strike(plant, taker):
            state.tell("{} strikes at {}", plant, taker)
            plant.has_attacked = True
            state.push(Aim(state.clockwise(taker.owner)[-1], PlantAttack(plant.name, taker.name, seat=taker.owner)))


@dataclass(frozen=True, slots=True)
class Aim(IgnoreOne):
    def proceed(self, state: State, attack: Attack) -> None:
        attack.begin(state)
