"""The traits that join two animals."""

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.base.traits import TRAITS
from evolution_games.evolution.changes import can_eat, receive
from evolution_games.evolution.food import Link
from evolution_games.evolution.moves import Verb
from evolution_games.evolution.rule import Refuge, Rule
from evolution_games.evolution.state import State


class Communication(Link):
    trait = TRAITS.find("Communication")
    verbs = (Verb("communicate from {subject} to {target}", "Communication from {subject} to {target:full}"),)

    def on_receive(self, state: State, animal: Animal, source: str | None) -> None:
        if source:
            self.prime(state, animal, source)

    def can_fire(self, state: State, partner: Animal, source: str | None) -> bool:
        return can_eat(state, partner) and source in state.game.larder.sources(state, partner)

    def fire(self, state: State, partner: Animal, source: str | None) -> None:
        assert source
        state.tell("{} is called to the food", partner, cause=self.trait)
        state.game.larder.take(state, partner, source)


class Cooperation(Link):
    trait = TRAITS.find("Cooperation")
    verbs = (Verb("cooperate from {subject} to {target}", "Cooperation from {subject} to {target:full}"),)

    def on_receive(self, state: State, animal: Animal, source: str | None) -> None:
        self.prime(state, animal, None)

    def fire(self, state: State, partner: Animal, source: str | None) -> None:
        state.tell("{} gets 1 food too", partner, cause=self.trait)
        receive(state, partner, 1)


class Guarded(Refuge):
    """The second animal's end of a Symbiosis."""

    trait = TRAITS.find("Symbiosis")
    label = "guarded by"

    def stops_eating(self, state: State, animal: Animal) -> bool:
        return not all(state.animals[symbiont].fed for symbiont in animal.partners(self))


class Symbiosis(Rule):
    """The symbiont's end, which costs it nothing."""

    trait = Guarded.trait
    label = "guards"
    other_end = Guarded()
