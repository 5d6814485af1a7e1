"""A rule-of-thumb player of Survival of the Fittest, as a yardstick for the greedy bot."""

from functools import cache
from statistics import fmean

LOOK_AHEAD = 8
IMPOSSIBLE = 12


class SensibleSurvivor:
    """Keeps the hand that is quickest over the next spaces, and rolls a Global Change only to stop a winner."""

    def __init__(self, game):
        self.game = game
        self.cost = cache(self._cost)

    def _cost(self, hand, space):
        ahead = self.game.organism(hand).modifiers[space + 1 : space + 1 + LOOK_AHEAD]
        return sum(6 / min(6, 3 + modifier) if modifier > -3 else IMPOSSIBLE for modifier in ahead)

    def choose(self, view, legal, rng):
        space, organism = view.spaces[view.seat], self.game.organism(view.hands[view.seat])
        named = {str(move): move for move in legal}
        if "mutate" not in named:
            return min(legal, key=lambda move: self.cost(move.numbers, space))
        if max(view.spaces) >= max(self.game.goal - 3, space + 4):
            return named["global change"]
        if "follow" in named:
            return named["follow"]
        if self.cost(organism.hand, space) - self._cost_after_a_draw(view, organism, space) > 1:
            return named["mutate"]
        migrations = [move for name, move in named.items() if name.startswith("migrate")]
        return max(migrations, key=lambda move: self._help(view, move.numbers, space))

    def _cost_after_a_draw(self, view, organism, space):
        pool = [card for card in self.game.deck.cards if not any(card in hand for hand in view.hands)]
        choices = ((organism.hand, *self.game.mutants(organism, (card,))) for card in pool)
        return fmean(min(self.cost(hand, space) for hand in hands) for hands in choices)

    def _help(self, view, partners, space):
        return sum(self.game.organism(view.hands[seat]).modifiers[space + 1] for seat in partners)
