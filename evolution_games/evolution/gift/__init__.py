"""The cards that the Gift Edition adds to Time to Fly and Continents. They may join any game."""

from typing import Final

from evolution_games.evolution.base import BASE
from evolution_games.evolution.box import Box
from evolution_games.evolution.cards import read_cards
from evolution_games.evolution.gift.rules import PACKAGE, TRAITS, Homeothermy, RStrategy, Shy

GIFT: Final = Box(
    name="gift",
    package=PACKAGE,
    traits=TRAITS,
    cards=read_cards(PACKAGE, [*BASE.traits, *TRAITS]),
    rules=(Shy(), Homeothermy(), RStrategy()),
)
