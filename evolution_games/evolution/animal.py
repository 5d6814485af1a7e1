"""An animal, the cards on it, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from string import ascii_uppercase
from typing import Final, NamedTuple

from evolution_games.evolution.cards import Card, Trait
from evolution_games.evolution.rule import Hooks, Rule

ANIMAL_POINTS: Final = 2
NEVER: Final = -1


class TraitCard(NamedTuple):
    """A card that lies face up on an animal. A pair card lies on both of its animals.

    Attributes:
        partner: The other animal of a pair.
        off: Whether this card alone has been switched off.
        used: The round in which it was last used.
        note: What its rule has to remember.
    """

    trait: Trait
    rule: Rule
    card: Card
    partner: str = ""
    off: bool = False
    used: int = NEVER
    note: object = None


class Body(Hooks):
    """All that follows from an animal's traits and conditions. It is worked out once, and shared by all such animals.

    Attributes:
        held: The trait of each of its cards.
        traits: The traits that work.
        barred: The traits that it may not gain.
        points: What it scores, with half of each pair card.
        room: How many more tokens it can store.
    """

    def __init__(
        self, held: Sequence[Trait], working: tuple[Rule, ...], conditions: tuple[Rule, ...], barred: frozenset[Trait]
    ) -> None:
        rules = working + conditions
        super().__init__(rules)
        self.held = held
        self.traits = frozenset([rule.trait for rule in working])
        self.barred = barred
        self.need = 1 + sum([rule.trait.need for rule in working])
        self.fat = self.room = 0
        self.hunts = self.sated = self.fasting = self.doomed = self.barren = self.lifeless = self.fleeting = False
        for rule in rules:
            self.fat += rule.fat
            self.room += rule.when_full is not None
            self.hunts |= rule.hunts
            self.sated |= rule.sates
            self.fasting |= rule.fasts
            self.doomed |= rule.dooms
            self.barren |= rule.barren
            self.lifeless |= rule.lifeless
            self.fleeting |= rule.fleeting
        self.points = sum([trait.points / 2 if trait.pair else trait.points for trait in held])
        self.points += 0 if self.lifeless else ANIMAL_POINTS


@dataclass(slots=True)
class Animal:
    """One animal. Change it through `changes`, which keeps `body`, `working` and `fed` up to date.

    Attributes:
        face: Its face-down card, if it has one.
        place: Where it lives, in a game that has more than one place.
        cards: Its traits, oldest first.
        working: Those of its cards that are not switched off.
    """

    name: str
    owner: int
    face: Card | None
    place: str
    body: Body = field(compare=False, repr=False)
    cards: tuple[TraitCard, ...] = ()
    working: tuple[TraitCard, ...] = field(default=(), repr=False)
    conditions: tuple[Rule, ...] = ()
    food: int = 0
    fed: bool = False

    def copy(self) -> "Animal":
        return Animal(
            self.name,
            self.owner,
            self.face,
            self.place,
            self.body,
            self.cards,
            self.working,
            self.conditions,
            self.food,
            self.fed,
        )

    @property
    def numb(self) -> bool:
        """Whether all its traits are switched off."""
        return bool(self.conditions) and any(condition.numbs for condition in self.conditions)

    @property
    def has_secret(self) -> bool:
        """Whether its face-down card does something. In a view, this is never so of a rival's animal."""
        return self.face is not None and any(trait.target == "nothing" for trait in self.face.traits)

    def card(self, trait: Trait, partner: str = "") -> TraitCard:
        """Its card of a trait that it is known to have."""
        for card in self.cards:
            if card.trait is trait and card.partner == partner:
                return card
        raise LookupError(trait)

    def partners(self, rule: Rule) -> list[str]:
        """The animals joined to it by working pair cards that have this rule at its end."""
        return [card.partner for card in self.working if card.rule is rule]

    def loose_cards(self) -> dict[int, TraitCard]:
        """The cards that a trait may take from it, by their place counting from 1. Of like cards, only the first."""
        kinds: dict[object, tuple[int, TraitCard]] = {}
        for number, card in enumerate(self.cards, start=1):
            if not card.rule.fixed:
                kinds.setdefault((card.rule, card.partner, card.off), (number, card))
        return dict(kinds.values())


@cache
def animal_name(number: int) -> str:
    """A to Z, then AA, AB and so on, counting from 0."""
    more, last = divmod(number, len(ascii_uppercase))
    return (animal_name(more - 1) if more else "") + ascii_uppercase[last]
