"""The expansions on offer. A later one may replace the rules of an earlier one."""

from typing import Final

from evolution_games.evolution.continents import CONTINENTS
from evolution_games.evolution.gift import GIFT
from evolution_games.evolution.plants import PLANTS
from evolution_games.evolution.time_to_fly import TIME_TO_FLY

EXPANSIONS: Final = {box.name: box for box in (TIME_TO_FLY, CONTINENTS, GIFT, PLANTS)}
