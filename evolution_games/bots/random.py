"""The bot that every other must beat."""

from collections.abc import Sequence
from random import Random

from evolution_games.core.protocol import Action, View


class RandomBot:
    """Takes any legal action, each as likely as the next."""

    def choose(self, view: View, legal: Sequence[Action], rng: Random) -> Action:
        return rng.choice(legal)
