"""The expansion Continents."""

from typing import Final

from evolution_games.evolution.base import BASE
from evolution_games.evolution.box import Box
from evolution_games.evolution.cards import read_cards
from evolution_games.evolution.continents import ailments, migration, mixing, places, recombination, regeneration
from evolution_games.evolution.continents.traits import LANDS, PACKAGE, TRAITS
from evolution_games.evolution.food import read_food_table
from evolution_games.evolution.time_to_fly.traits import SPECIALIZATIONS

CONTINENTS: Final = Box(
    name="continents",
    package=PACKAGE,
    traits=TRAITS,
    cards=read_cards(PACKAGE, [*BASE.traits, *TRAITS]),
    rules=(
        migration.Migration(),
        migration.Suckerfish(),
        places.Herding(),
        places.Aedificator(),
        ailments.Cnidocytes(),
        ailments.Neoplasm(),
        regeneration.Regeneration(),
        recombination.Recombination(),
        places.Swimming(),
        mixing.Anglerfish(),
        *map(mixing.Specialization, SPECIALIZATIONS),
    ),
    table_rules=(places.Resettlement(),),
    hand_size=10,
    food=read_food_table(PACKAGE),
    homes=LANDS,
)
