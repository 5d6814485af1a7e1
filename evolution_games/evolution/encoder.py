"""Evolution in numbers, for learning agents. Seats count clockwise from the agent's own, and animals oldest first."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Final

from evolution_games.core.protocol import Action
from evolution_games.evolution.animal import Animal
from evolution_games.evolution.attack import GIVE_UP
from evolution_games.evolution.cards import Card, Trait
from evolution_games.evolution.development import ANIMAL, PAIR, TRAIT, Develop
from evolution_games.evolution.feeding import END_TURN, TAKE
from evolution_games.evolution.food import BANK
from evolution_games.evolution.game import Evolution
from evolution_games.evolution.moves import DECLINE, PASS, Move, Verb
from evolution_games.evolution.state import Phase, State, View

MOST_ANIMALS: Final = 12
"""A seat's later animals are not seen, and cannot be named, until earlier ones die."""
MOST_NUMBER: Final = 16
"""The same goes for an animal's later cards."""
_SCALE: Final = 16
"""Counts are given as a share of this, and cut off at it."""

_Head = tuple[Verb, Card | None, Trait | None]


class EvolutionEncoder:
    """Each verb, with each card and trait that it can play, has a block of numbers for what else it names."""

    def __init__(self, game: Evolution) -> None:
        self._game = game
        state = game.new_state()
        self._piece_count = len(self._slots(View(0, state)))
        self._starts: dict[_Head, int] = {}
        self.action_count = 0
        for head in self._heads():
            self._starts[head] = self.action_count
            self.action_count += prod(self._shape(head[0]))
        self._animal_size = len(list(self._animal(state, Animal("", 0, None, game.homes[0], game.plain_body))))
        self.observation_size = len(self.observe(state.view(0)))

    def observe(self, view: View) -> Sequence[float]:
        state, game = view.table, self._game
        numbers: list[float] = [state.last, state.deck_size / sum(game.deck.values())]
        numbers += [state.phase is phase for phase in Phase]
        numbers += [_share(state.banks[place] / 2) for place in game.places]
        numbers += [_share(state.hands[view.seat].count(card)) for card in game.deck]
        numbers += [state.deck[card] / copies for card, copies in game.deck.items()]
        for seat in state.clockwise(view.seat):
            passed = any(isinstance(step, Develop) and seat in step.passed for step in state.pending)
            numbers += [seat == state.first, seat == state.actor, passed]
            numbers += [_share(len(state.hands[seat]) / 2), _share(state.discards(seat) / 4)]
            herd = state.herd(seat)[:MOST_ANIMALS]
            numbers += [number for animal in herd for number in self._animal(state, animal)]
            numbers += [0] * self._animal_size * (MOST_ANIMALS - len(herd))
        numbers += [number for part in state.parts.values() for number in part.numbers()]
        return list(map(float, numbers))

    def number(self, view: View, action: Action) -> int | None:
        """If every legal move is past a cap, the first of them is given the number of "decline"."""
        assert isinstance(action, Move)
        slots = {name: slot for slot, name in enumerate(self._slots(view)) if name}
        number = self._number(action, slots)
        if number is None:
            legal = view.table.legal_actions()
            if action == legal[0] and all(self._number(move, slots) is None for move in legal):
                return self._number(DECLINE, slots)
        return number

    def _number(self, move: Move, slots: dict[str, int]) -> int | None:
        digits = (*(slots.get(name) if name else 0 for name in (move.subject, move.target)), move.number)
        number = 0
        for digit, size in zip(digits, self._shape(move.verb), strict=True):
            if digit is None or digit >= size:
                return None
            number = number * size + digit
        return number + self._starts[move.verb, move.card, move.trait if move.card else None]

    def _heads(self) -> Iterator[_Head]:
        game = self._game
        own = (PASS.verb, DECLINE.verb, END_TURN.verb, GIVE_UP.verb, TAKE, ANIMAL)
        for verb in (*own, *game.performers):
            if "{card}" not in verb.text:
                yield verb, None, None
            elif "{trait}" not in verb.text:
                yield from ((verb, card, None) for card in game.deck)
        for card in game.deck:
            for trait in card.traits:
                unusual = [verb for verb in game.rules[trait].verbs if "{card} as {trait}" in verb.text]
                yield from ((verb, card, trait) for verb in unusual or [PAIR if trait.pair else TRAIT])

    def _shape(self, verb: Verb) -> tuple[int, ...]:
        """How many subjects, targets and numbers a verb can have."""
        sizes = {"{subject}": self._piece_count, "{target}": self._piece_count, "{number}": MOST_NUMBER + 1}
        return tuple(size if field in verb.text else 1 for field, size in sizes.items())

    def _slots(self, view: View) -> list[str]:
        """The name of what is in each slot that a move can point at; "" where there is nothing."""
        state = view.table
        rows = [([animal.name for animal in state.herd(seat)], MOST_ANIMALS) for seat in state.clockwise(view.seat)]
        rows += [(list(part.pieces()), part.piece_limit) for part in state.parts.values()]
        return [BANK, *self._game.places, *(name for names, most in rows for name in (names + [""] * most)[:most])]

    def _animal(self, state: State, animal: Animal) -> Iterator[float]:
        body, game = animal.body, self._game
        attack = getattr(state.pending[-1], "attack", None) if state.pending else None
        yield from (1, animal.fed, body.fasting, body.doomed, body.lifeless, animal.numb)
        yield from (bool(attack and attack.hunter == animal.name), bool(attack and attack.prey == animal.name))
        yield from map(_share, (animal.food, body.need, body.fat, body.room, len(animal.conditions)))
        yield animal.has_secret
        yield from (animal.place == place for place in game.places)
        readiness = {card.trait: 0.5 if card.used == state.round else 1 for card in animal.working}
        yield from (readiness.get(trait, 0) for trait in game.traits)
        partners = {card.partner for card in animal.working}
        kin = [other.name in partners for other in state.herd(animal.owner)]
        yield from (kin + [False] * MOST_ANIMALS)[:MOST_ANIMALS]


def _share(count: float) -> float:
    return min(1, count / _SCALE)
