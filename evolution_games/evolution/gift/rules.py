"""The Gift Edition's three traits."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from typing import Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.attack import Attack
from evolution_games.evolution.births import Birth
from evolution_games.evolution.cards import read_traits
from evolution_games.evolution.changes import can_eat, use
from evolution_games.evolution.moves import Cost, Move, Verb
from evolution_games.evolution.rule import Moment, Refuge, Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Step, Task

PACKAGE: Final = "evolution_games.evolution.gift"
TRAITS: Final = read_traits(PACKAGE)

WARM: Final = Verb(
    "warm {subject} from {target}", "Homeothermy (free)", "feed {subject:full}", "{target:source}", cost=Cost.FREE
)
BROOD: Final = 2


class Hiding(Refuge):
    trait = TRAITS.find("Shy")
    label = "hiding"
    fleeting = True


HIDING: Final = Hiding()


class Shy(Rule):
    trait = Hiding.trait

    def after_attack(self, attack: Attack, prey: str) -> Step:
        return Hide(prey)


@dataclass(frozen=True, slots=True)
class Hide(Task):
    prey: str

    def run(self, state: State) -> None:
        if (prey := state.animals.get(self.prey)) and Shy.trait in prey.body.traits:
            state.tell("{} hides for the rest of the round", prey, cause=Shy.trait)
            use(state, prey, Shy.trait, becomes=HIDING)


class Homeothermy(Rule):
    trait = TRAITS.find("Homeothermy")
    verbs = (WARM,)

    def free_actions(self, state: State, animal: Animal) -> Iterable[Move]:
        if animal.fed or (self, animal.name) in state.spent or not can_eat(state, animal):
            return ()
        return [Move(WARM, animal.name, source) for source in state.game.larder.sources(state, animal)]

    def act(self, state: State, move: Move) -> None:
        animal = state.animals[move.subject]
        state.tell("{} goes for food", animal, cause=self.trait)
        state.spent |= {(self, animal.name)}
        state.game.larder.take(state, animal, move.target)


@dataclass(frozen=True, slots=True)
class Spawn(Task):
    """The young come a card at a time, clockwise from the first player."""

    def run(self, state: State) -> None:
        broods = [
            [Birth(seat, a.place, RStrategy.trait) for a in state.herd(seat) if RStrategy.trait in a.body.traits]
            * BROOD
            for seat in state.clockwise(state.first)
        ]
        state.push(*(birth for lap in zip_longest(*broods) for birth in lap if birth))


class RStrategy(Rule):
    trait = TRAITS.find("r-Strategy")
    barren = True
    schedule = ((Moment.AFTER_DEAL, Spawn()),)
