"""The base game, The Origin of Species."""

from typing import Final

from evolution_games.evolution.base import defences, diet, hunting, pairs
from evolution_games.evolution.base.traits import PACKAGE, TRAITS
from evolution_games.evolution.box import Box
from evolution_games.evolution.cards import read_cards
from evolution_games.evolution.food import Larder, read_food_table

BASE: Final = Box(
    name="base",
    package=PACKAGE,
    traits=TRAITS,
    cards=read_cards(PACKAGE, TRAITS),
    rules=(
        hunting.Carnivorous(),
        hunting.HighBodyWeight(),
        hunting.Swimming(),
        hunting.Camouflage(),
        hunting.SharpVision(),
        hunting.Burrowing(),
        hunting.Scavenger(),
        defences.Running(),
        defences.Mimicry(),
        defences.TailLoss(),
        defences.Poisonous(),
        diet.Parasite(),
        diet.FatTissue(),
        diet.Piracy(),
        diet.Grazing(),
        diet.Hibernation(),
        pairs.Communication(),
        pairs.Cooperation(),
        pairs.Symbiosis(),
    ),
    hand_size=6,
    seats_per_deck=4,
    food=read_food_table(PACKAGE),
    homes=("",),
    larder=Larder(),
)
