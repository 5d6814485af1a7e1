"""Migration: the migrants move one at a time, then the Suckerfish, and only then are pair cards checked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.changes import afflict, is_ready, use
from evolution_games.evolution.continents.places import part_pairs, swims
from evolution_games.evolution.continents.traits import LANDS, OCEAN, TRAITS
from evolution_games.evolution.moves import DECLINE, Cost, Move, Verb
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice, Task
from evolution_games.evolution.time_to_fly.traits import FLIGHT

MIGRATE: Final = Verb(
    "migrate {subject} to {target}", "Migrate (your whole turn)", "{subject:full}", "to {target}", cost=Cost.WHOLE_TURN
)
FOLLOW: Final = Verb("follow with {subject} to {target}", "Follow", "with {subject:full}", "to {target}")
MOST_TRAITS_TO_FLY: Final = 2


class Migrated(Rule):
    label = "migrated"
    fleeting = True


MIGRATED: Final = Migrated()


class Migration(Rule):
    trait = TRAITS.find("Migration")
    verbs = (MIGRATE,)

    def table_actions(self, state: State, seat: int) -> list[Move]:
        return _migrations(state, seat)

    def act(self, state: State, move: Move) -> None:
        Flock(state.animals[move.subject].owner).play(state, move)


class Suckerfish(Rule):
    """`Follow` looks for it."""

    trait = TRAITS.find("Suckerfish")
    verbs = (FOLLOW,)


def _migrations(state: State, seat: int) -> list[Move]:
    herd = [animal for animal in state.herd(seat) if MIGRATED not in animal.conditions]
    return [Move(MIGRATE, animal.name, place) for animal in herd for place in _routes(state, animal)]


def _routes(state: State, animal: Animal) -> list[str]:
    """A light enough flyer, from Time to Fly, crosses between the continents without Migration."""
    migrates = Migration.trait in animal.body.traits and is_ready(state, animal, Migration.trait)
    flies = FLIGHT in animal.body.traits and len(animal.cards) <= MOST_TRAITS_TO_FLY
    if animal.place == OCEAN:
        return list(LANDS) if migrates else []
    routes = [OCEAN] if migrates and swims(animal) else []
    if flies or (migrates and not swims(animal)):
        routes += [land for land in LANDS if land != animal.place]
    return routes


class Journey(NamedTuple):
    migrant: str
    start: str
    end: str


@dataclass(frozen=True, slots=True)
class Flock(Choice):
    journeys: tuple[Journey, ...] = ()
    question = "Will another of your animals migrate too?"

    def moves(self, state: State) -> Sequence[Move]:
        return [*_migrations(state, self.seat), DECLINE]

    def play(self, state: State, move: Move) -> None:
        if move == DECLINE:
            moved = frozenset(journey.migrant for journey in self.journeys)
            state.push(*(Follow(seat, self.journeys, moved) for seat in state.clockwise(self.seat)), Parting())
            return
        animal = state.animals[move.subject]
        state.tell("{} leaves {} for {}", animal, animal.place, move.target, cause=Migration.trait)
        state.push(Flock(self.seat, (*self.journeys, Journey(animal.name, animal.place, move.target))))
        animal.place = move.target
        if Migration.trait in animal.body.traits:
            use(state, animal, Migration.trait)
        afflict(state, animal, MIGRATED)


@dataclass(frozen=True, slots=True)
class Follow(Choice):
    journeys: tuple[Journey, ...]
    moved: frozenset[str]
    question = "Will a Suckerfish of yours go along with the migrants?"

    def moves(self, state: State) -> Sequence[Move]:
        moves = [
            Move(FOLLOW, animal.name, journey.end)
            for animal in state.herd(self.seat)
            if Suckerfish.trait in animal.body.traits and animal.name not in self.moved
            for journey in self.journeys
            if journey.start == animal.place and (journey.end != OCEAN or swims(animal))
        ]
        return [*dict.fromkeys(moves), DECLINE]

    def play(self, state: State, move: Move) -> None:
        if move != DECLINE:
            animal = state.animals[move.subject]
            state.tell("{} follows to {}", animal, move.target, cause=Suckerfish.trait)
            animal.place = move.target
            state.push(replace(self, moved=self.moved | {animal.name}))


@dataclass(frozen=True, slots=True)
class Parting(Task):
    def run(self, state: State) -> None:
        for animal in state.animals.values():
            part_pairs(state, animal)
