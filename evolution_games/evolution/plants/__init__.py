"""The expansion Plants."""

from typing import Final

from evolution_games.evolution.base import BASE
from evolution_games.evolution.box import Box
from evolution_games.evolution.cards import read_cards
from evolution_games.evolution.plants import carnivorous, growth, larder, rules
from evolution_games.evolution.plants.garden import PACKAGE, TRAITS, Garden
from evolution_games.evolution.time_to_fly.traits import SPECIALIZATIONS

PLANTS: Final = Box(
    name="plants",
    package=PACKAGE,
    traits=TRAITS,
    cards=read_cards(PACKAGE, [*BASE.traits, *TRAITS]),
    rules=(
        rules.Aquatic(),
        rules.RootVegetable(),
        rules.Tree(),
        rules.Thorny(),
        rules.Nutritious(),
        rules.Medicinal(),
        rules.HoneyPlant(),
        rules.Mycorrhiza(),
        rules.ParasiticPlant(),
        larder.Intellect(),
        *map(larder.Specialization, SPECIALIZATIONS),
    ),
    table_rules=(carnivorous.Shelters(), carnivorous.CarnivorousPlants(), growth.Seasons()),
    hand_size=8,
    larder=larder.PlantLarder(),
    parts=(Garden,),
)
