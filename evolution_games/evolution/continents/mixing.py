"""How Time to Fly's traits change when there are continents."""

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.base.traits import SWIMMING
from evolution_games.evolution.continents.traits import OCEAN
from evolution_games.evolution.time_to_fly import anglerfish, diet
from evolution_games.evolution.time_to_fly.traits import SPECIALIZATIONS


class Specialization(diet.Specialization):
    """A and B are one trait."""

    def competes(self, other: Animal) -> bool:
        return not other.body.traits.isdisjoint(SPECIALIZATIONS)


class Anglerfish(anglerfish.Anglerfish):
    """One whose only trait is Swimming guards itself, and its like in the Ocean."""

    def could_guard(self, fish: Animal, prey: Animal) -> bool:
        if fish.body.held == prey.body.held == (SWIMMING,):
            return fish is prey or prey.place == OCEAN
        return super().could_guard(fish, prey)
