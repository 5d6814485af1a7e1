"""Flight, and the Carnivores that outwit their prey or lie in wait for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from evolution_games.evolution.animal import Animal, TraitCard
from evolution_games.evolution.attack import IGNORE, Attack, CardOf, amend, ignore_moves
from evolution_games.evolution.base.hunting import can_hunt, launch
from evolution_games.evolution.base.traits import BURROWING
from evolution_games.evolution.changes import is_ready, use
from evolution_games.evolution.moves import DECLINE, Move, Verb
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice
from evolution_games.evolution.time_to_fly.traits import FLIGHT, INTELLECT, TRAITS

AMBUSH: Final = Verb("ambush with {subject}", "Ambush it", "with {subject:full}")


class Flight(Rule):
    trait = FLIGHT

    def shields(self, state: State, prey: Animal, hunter: Animal) -> bool:
        return len(hunter.cards) >= len(prey.cards)


class Insight(NamedTuple):
    """The note on a spent Intellect: which hunter ignores which cards, for the rest of the round."""

    hunter: str
    ignored: frozenset[CardOf]


class Intellect(Rule):
    trait = INTELLECT
    verbs: tuple[Verb, ...] = (IGNORE,)

    def overcomes(self, state: State, attack: Attack) -> bool:
        if is_ready(state, attack.attacker(state), INTELLECT):
            shields = (card for card in state.animals[attack.prey].working if "shields" in card.rule.hooks)
            return any(attack.ignoring(card).is_open(state) for card in shields)
        return _with_insight(state, attack).is_open(state)

    def on_target(self, state: State, attack: Attack) -> None:
        hunter = attack.attacker(state)
        if INTELLECT not in hunter.body.traits:
            return
        if is_ready(state, hunter, INTELLECT):
            state.push(Outwit(hunter.owner, attack))
        else:
            amend(state, _with_insight(state, attack))


def _with_insight(state: State, attack: Attack) -> Attack:
    note = attack.attacker(state).card(INTELLECT).note
    if isinstance(note, Insight) and note.hunter == attack.hunter:
        return replace(attack, ignored=attack.ignored | note.ignored)
    return attack


@dataclass(frozen=True, slots=True)
class Outwit(Choice):
    """A shielded prey's shield must be named. Otherwise Intellect may be spent on what else could hurt, or kept."""

    attack: Attack
    question = "Will Intellect ignore a trait of {0.attack.prey:piece}?"

    def moves(self, state: State) -> Sequence[Move]:
        attack, prey = self.attack, state.animals[self.attack.prey]
        if attack.is_open(state):
            return [*ignore_moves(prey, filter(_acts_when_attacked, prey.working)), DECLINE]
        return ignore_moves(prey, [card for card in prey.working if attack.ignoring(card).is_open(state)])

    def play(self, state: State, move: Move) -> None:
        if move != DECLINE:
            hunter = self.attack.attacker(state)
            attack = self.attack.ignoring(state.animals[move.subject].cards[move.number - 1])
            state.tell("{} ignores {}", hunter, move.trait, cause=INTELLECT)
            use(state, hunter, INTELLECT, note=Insight(hunter.name, attack.ignored - self.attack.ignored))
            amend(state, attack)


def _acts_when_attacked(card: TraitCard) -> bool:
    return not {"defences", "on_eaten", "after_attack"}.isdisjoint(card.rule.hooks)


class AmbushHunting(Rule):
    trait = TRAITS.find("Ambush Hunting")
    verbs = (AMBUSH,)

    def before_take(self, state: State, taker: Animal) -> None:
        seats = {animal.owner for animal in state.neighbours(taker) if self.trait in animal.body.traits}
        state.push(*(LieInWait(seat, taker.name) for seat in state.clockwise(taker.owner)[1:] if seat in seats))


@dataclass(frozen=True, slots=True)
class Ambush(Attack):
    """An attack against which no Shell may close."""


@dataclass(frozen=True, slots=True)
class LieInWait(Choice):
    """A rival of the taker's owner may use each of its ambushers once."""

    taker: str
    sprung: frozenset[str] = frozenset()
    question = "{0.taker:full} is about to take food. Will you ambush it?"

    def moves(self, state: State) -> Sequence[Move]:
        taker = state.animals.get(self.taker)
        moves = [
            Move(AMBUSH, animal.name)
            for animal in (state.neighbours(taker) if taker else ())
            if animal.owner == self.seat
            and AmbushHunting.trait in animal.body.traits
            and animal.name not in self.sprung
            and can_hunt(state, animal)
            and self._attack(animal.name).is_possible(state)
        ]
        return [*moves, DECLINE]

    def play(self, state: State, move: Move) -> None:
        if move != DECLINE:
            state.tell("{} was lying in wait", state.animals[move.subject], cause=AmbushHunting.trait)
            state.push(replace(self, sprung=self.sprung | {move.subject}))
            launch(state, self._attack(move.subject))

    def _attack(self, hunter: str) -> Ambush:
        return Ambush(hunter, self.taker, frozenset({CardOf(self.taker, BURROWING)}))
