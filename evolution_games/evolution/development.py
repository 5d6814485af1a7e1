"""The development phase: playing cards as animals and as traits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations
from typing import Final

from evolution_games.evolution.animal import Animal, TraitCard
from evolution_games.evolution.cards import Card, Trait
from evolution_games.evolution.changes import add_animal, gain, take_from_hand
from evolution_games.evolution.moves import PASS, Move, Verb
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice

ANIMAL: Final = Verb("animal {card} {target}", "{card}", "as a new animal", "{target}")
TRAIT: Final = Verb("play {card} as {trait} on {subject}", "{card}", "as {trait:explained}", "on {subject:full}")
PAIR: Final = Verb(
    "play {card} as {trait} on {subject} and {target}",
    "{card}",
    "as {trait:explained}",
    "on {subject:full}",
    "and {target:full}",
)


@dataclass(frozen=True, slots=True)
class Develop(Choice):
    """A seat's turn to play a card. `passed` are the seats that are out of the phase."""

    passed: frozenset[int] = frozenset()
    question = "Play a card, or pass for the rest of this phase."
    always_waits = True

    def moves(self, state: State) -> Sequence[Move]:
        moves: list[Move] = []
        herd, game = state.herd(self.seat), state.game
        for card in dict.fromkeys(state.hands[self.seat]):
            moves += game.foundings[card]
            for trait in card.traits:
                rule = game.rules[trait]
                if (unusual := rule.plays(state, self.seat)) is not None:
                    moves += [move._replace(card=card, trait=trait) for move in unusual]
                    continue
                hosts = herd if trait.target == "own" else self._others(state, trait)
                if trait.pair:
                    moves += [Move(PAIR, one, other, card, trait) for one, other in _pairs(rule, hosts)]
                elif hosts:
                    moves += [_play(card, trait, host.name) for host in hosts if trait not in host.body.barred]
        moves.append(PASS)
        return moves

    def play(self, state: State, move: Move) -> None:
        passed = self.passed
        if move.card:
            take_from_hand(state, self.seat, move.card)
        else:
            state.tell("{:seat} passes", self.seat)
            passed |= {self.seat}
        ask_next(state, (self.seat + 1) % state.game.players, passed)
        if move.verb is ANIMAL:
            found_animal(state, self.seat, move)
        elif move.trait:
            self._play_trait(state, move)

    def _others(self, state: State, trait: Trait) -> list[Animal]:
        if trait.target == "rival":
            return [animal for animal in state.animals.values() if animal.owner != self.seat]
        return list(state.animals.values()) if trait.target == "any" else []

    def _host(self, animal: Animal) -> object:
        """Its owner goes without saying if that is who played on it."""
        return animal.name if animal.owner == self.seat else animal

    def _play_trait(self, state: State, move: Move) -> None:
        card, trait = move.card, move.trait
        assert card
        assert trait
        rule = state.game.rules[trait]
        if move.verb is TRAIT:
            animal = state.animals[move.subject]
            state.tell("{:seat} plays {} on {}", self.seat, trait, self._host(animal))
            gain(state, animal, TraitCard(trait, rule, card))
        elif move.verb is PAIR:
            one, other = state.animals[move.subject], state.animals[move.target]
            state.tell("{:seat} plays {} on {} and {}", self.seat, trait, self._host(one), other.name)
            gain(state, one, TraitCard(trait, rule, card, other.name))
            gain(state, other, TraitCard(trait, rule.other_end or rule, card, one.name))
        else:
            text = "{:seat} plays {} on {:piece}" + (" and {:piece}" if move.target else "")
            state.tell(text, self.seat, trait, move.subject, move.target)
            rule.play(state, move)


_develop = cache(Develop)


def ask_next(state: State, start: int, passed: frozenset[int]) -> None:
    """Give the turn to the first seat from `start` that is still in the phase and has a card, if there is one."""
    for seat in state.clockwise(start):
        if state.hands[seat] and seat not in passed:
            state.pending.append(_develop(seat, passed))
            return


def found_animal(state: State, seat: int, move: Move) -> None:
    """Make a card that has left the hand into an animal."""
    assert move.card
    animal = add_animal(state, seat, move.card, move.target)
    state.tell("{:seat} plays a new animal, {}{:where}", seat, animal.name, animal.place)


@cache
def _play(card: Card, trait: Trait, host: str) -> Move:
    """Making moves is most of the work of a random game, and the same ones come up turn after turn."""
    return Move(TRAIT, host, "", card, trait)


def _pairs(rule: Rule, hosts: list[Animal]) -> list[tuple[str, str]]:
    if len(hosts) < 2:
        return []
    trait = rule.trait
    hosts = [host for host in hosts if trait not in host.body.barred]
    return [
        (one.name, other.name)
        for one, other in (permutations if rule.other_end else combinations)(hosts, 2)
        if one.owner == other.owner
        and one.place == other.place
        and not [card for card in one.cards if card.trait is trait and card.partner == other.name]
    ]
