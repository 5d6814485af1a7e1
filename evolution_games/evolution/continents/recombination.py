"""Recombination: two animals swap a trait each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from evolution_games.evolution.animal import Animal, TraitCard
from evolution_games.evolution.changes import detach, refit, update, use
from evolution_games.evolution.continents.traits import TRAITS
from evolution_games.evolution.moves import Cost, Move, Verb
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice

RECOMBINE: Final = Verb(
    "recombine {subject} and {target}", "Recombination (free)", "{subject:full} and {target:full}", cost=Cost.FREE
)
GIVE: Final = Verb("give {trait}, card {number} of {subject}", "{held}")


class HasHunted(Rule):
    """It has given away a Carnivorous that it had used, and may not attack again with another."""

    fleeting = True


HAS_HUNTED: Final = HasHunted()


class Recombination(Rule):
    trait = TRAITS.find("Recombination")
    verbs = (RECOMBINE, GIVE)

    def free_actions(self, state: State, animal: Animal) -> Iterator[Move]:
        for partner in animal.partners(self):
            ready = animal.name < partner and animal.card(self.trait, partner).used != state.round
            if ready and _gifts(animal) and _gifts(state.animals[partner]):
                yield Move(RECOMBINE, animal.name, partner)

    def act(self, state: State, move: Move) -> None:
        one, other = state.animals[move.subject], state.animals[move.target]
        use(state, one, self.trait, other.name)
        use(state, other, self.trait, one.name)
        state.push(Give(one.owner, one.name, other.name))


def _gifts(animal: Animal) -> list[Move]:
    cards = animal.loose_cards().items()
    return [Move(GIVE, animal.name, trait=card.trait, number=number) for number, card in cards if not card.partner]


@dataclass(frozen=True, slots=True)
class Give(Choice):
    """Asked of each animal in turn. `offered` is the number of the card that the first has chosen."""

    giver: str
    receiver: str
    offered: int = 0
    question = "Which trait does {0.giver} give to {0.receiver}?"

    def moves(self, state: State) -> Sequence[Move]:
        return _gifts(state.animals[self.giver])

    def play(self, state: State, move: Move) -> None:
        if not self.offered:
            state.push(Give(self.seat, self.receiver, self.giver, move.number))
            return
        one, other = state.animals[self.receiver], state.animals[self.giver]
        from_one, from_other = one.cards[self.offered - 1], other.cards[move.number - 1]
        text = "{} gives {} to {}, and gets {}"
        state.tell(text, one, from_one.trait, other.name, from_other.trait, cause=Recombination.trait)
        _lift(state, one, from_one)
        _lift(state, other, from_other)
        arrivals = (one, _lay(state, one, from_other)), (other, _lay(state, other, from_one))
        for animal, rule in arrivals:
            update(state, animal)
            if rule:
                rule.on_gain(state, animal)


def _lift(state: State, animal: Animal, card: TraitCard) -> None:
    detach(animal, card)
    if card.rule.hunts and card.used == state.round:
        animal.conditions += (HAS_HUNTED,)
    card.rule.on_loss(state, animal)
    refit(state, animal)


def _lay(state: State, animal: Animal, card: TraitCard) -> Rule | None:
    """Play a card afresh on its new animal, except that it stays used. None if it has to be discarded instead."""
    if card.trait in animal.body.barred:
        state.tell("{} cannot have {}, which is discarded", animal, card.trait)
        state.shown[animal.owner] += (card.card,)
        return None
    rule = state.game.rules[card.trait]
    used = state.round if rule.hunts and HAS_HUNTED in animal.conditions else card.used
    animal.cards += (card._replace(rule=rule, off=False, used=used),)
    return rule
