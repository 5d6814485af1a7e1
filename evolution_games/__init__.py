"""Gene Rummy, Survival of the Fittest and Evolution, on one engine."""

from evolution_games.bots import make_bot
from evolution_games.core.protocol import CHANCE, IllegalActionError
from evolution_games.core.shelf import load

__all__ = ["CHANCE", "IllegalActionError", "load", "make_bot"]
