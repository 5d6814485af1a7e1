"""Regeneration: an eaten animal's traits wait on the table for a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.cards import Card, Trait
from evolution_games.evolution.changes import take_from_hand, update_with_partners
from evolution_games.evolution.continents.traits import TRAITS
from evolution_games.evolution.moves import Move, Verb
from evolution_games.evolution.rule import Moment, Refuge, Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice, Task, TopCard

RESTORE: Final = Verb("restore {subject} with {card}", "Restore {subject:full}", "with {card}")
MOST_TRAITS: Final = 2


class Remains(Refuge):
    label = "eaten"
    lifeless = numbs = sates = fasts = barren = True


class Restored(Rule):
    barren = fleeting = True


REMAINS: Final = Remains()
RESTORED: Final = Restored()


@dataclass(frozen=True, slots=True)
class Regrow(Task):
    """Restore one animal, clockwise from the first player, and then look again."""

    def run(self, state: State) -> None:
        for seat in state.clockwise(state.first):
            if (remains := _remains(state, seat)) and (state.hands[seat] or state.deck_size):
                state.push(RestoreFromHand(seat) if state.hands[seat] else RestoreFromDeck(remains[0]), self)
                return


@dataclass(frozen=True, slots=True)
class RestoreFromHand(Choice):
    question = "Regeneration: a card from your hand must become the new animal."
    always_waits = True

    def moves(self, state: State) -> Sequence[Move]:
        hand = dict.fromkeys(state.hands[self.seat])
        return [Move(RESTORE, name, card=card) for name in _remains(state, self.seat) for card in hand]

    def play(self, state: State, move: Move) -> None:
        assert move.card
        take_from_hand(state, self.seat, move.card)
        _restore(state, move.subject, move.card)


@dataclass(frozen=True, slots=True)
class RestoreFromDeck(TopCard):
    remains: str

    def place(self, state: State, card: Card) -> None:
        _restore(state, self.remains, card)


def _remains(state: State, seat: int) -> list[str]:
    return [animal.name for animal in state.herd(seat) if animal.body.lifeless]


def _restore(state: State, name: str, face: Card) -> None:
    animal = state.animals[name]
    state.tell("{} lives again", animal, cause=Regeneration.trait)
    animal.face, animal.conditions = face, (RESTORED,)
    update_with_partners(state, animal)


class Regeneration(Rule):
    trait = TRAITS.find("Regeneration")
    verbs = (RESTORE,)
    schedule = ((Moment.AFTER_DEATHS, Regrow()),)

    def bars(self, held: Sequence[Trait], traits: Iterable[Trait]) -> Iterable[Trait]:
        full = len(held) >= MOST_TRAITS
        if self.trait in held:
            return [trait for trait in traits if full or trait.need]
        return [self.trait] if full or any(trait.need for trait in held) else []

    def leaves_remains(self, state: State, prey: Animal) -> bool:
        state.tell("the traits of {} stay on the table", prey, cause=self.trait)
        fresh = state.game.rules
        prey.cards = tuple(card if card.partner else card._replace(rule=fresh[card.trait]) for card in prey.cards)
        prey.food, prey.conditions = 0, (REMAINS,)
        update_with_partners(state, prey)
        return True
