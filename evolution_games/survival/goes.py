"""A go: choosing what to do, Migrating and Mutating."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from evolution_games.survival.changes import ChangeRoll
from evolution_games.survival.moves import CHANGE, FOLLOW, MIGRATE, MUTATE, Move, Verb
from evolution_games.survival.organism import TARGET
from evolution_games.survival.step import Step

if TYPE_CHECKING:
    from evolution_games.survival.state import SurvivalState

EXTRA_GO = 6
"""The face that earns another go after a Migrate."""


@dataclass(frozen=True, slots=True)
class Opening(Step):
    """Chance picks the seat that begins."""

    def moves(self, state: "SurvivalState") -> Sequence[Move]:
        return [Move(Verb.BEGIN, (seat,)) for seat in range(state.game.players)]

    def play(self, state: "SurvivalState", move: Move) -> None:
        state.mover = move.number
        state.pending.append(Go(state.mover))


@dataclass(frozen=True, slots=True)
class Go(Step):
    """Migrate (alone, with a partner or behind a host), Mutate, or roll a Global Change."""

    by_chance: ClassVar[bool] = False

    def moves(self, state: "SurvivalState") -> Sequence[Move]:
        organism, space = state.organisms[self.seat], state.spaces[self.seat]
        moves = [MIGRATE]
        if organism.symbiotic:
            moves += [
                Move(Verb.MIGRATE_WITH, (seat,))
                for seat, other in enumerate(state.organisms)
                if seat != self.seat and other.symbiotic and state.spaces[seat] == space
            ]
        if organism.parasitic and space + 1 in state.spaces:
            moves.append(FOLLOW)
        return [*moves, MUTATE, CHANGE]

    def play(self, state: "SurvivalState", move: Move) -> None:
        if move == FOLLOW:
            state.spaces[self.seat] += 1
        elif move == MUTATE:
            state.pending.append(Mutation(self.seat, drawn=()))
        elif move == CHANGE:
            state.pending.append(ChangeRoll(self.seat))
        else:
            state.pending.append(Migration(self.seat, partners=move.numbers))


@dataclass(frozen=True, slots=True)
class Migration(Step):
    """The roll to enter the next space, for a seat and its partner if it took one."""

    partners: tuple[int, ...]

    def modifier(self, state: "SurvivalState") -> int:
        """What is added to the die."""
        ahead = state.spaces[self.seat] + 1
        return sum([state.organisms[seat].modifiers[ahead] for seat in (self.seat, *self.partners)])

    def play(self, state: "SurvivalState", move: Move) -> None:
        if move.number + self.modifier(state) >= TARGET:
            for seat in (self.seat, *self.partners):
                state.spaces[seat] += 1
        if move.number == EXTRA_GO and state.spaces[self.seat] < state.game.goal:
            state.pending.append(Go(self.seat))


@dataclass(frozen=True, slots=True)
class Secret(Step):
    """A step in which the seat holds drawn cards that nobody else has seen."""

    drawn: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Mutation(Secret):
    """A draw from the Gene Pool. If the cards drawn offer nothing new, they go back and the turn ends."""

    def moves(self, state: "SurvivalState") -> Sequence[Move]:
        return state.draws(without=self.drawn)

    def play(self, state: "SurvivalState", move: Move) -> None:
        organism, drawn = state.organisms[self.seat], self.drawn + move.numbers
        if len(drawn) < organism.draws:
            state.pending.append(Mutation(self.seat, drawn))
        elif state.game.mutants(organism, drawn):
            state.pending.append(Selection(self.seat, drawn))


@dataclass(frozen=True, slots=True)
class Selection(Secret):
    """The choice between the old hand and each that the draw allows."""

    by_chance: ClassVar[bool] = False

    def moves(self, state: "SurvivalState") -> Sequence[Move]:
        organism = state.organisms[self.seat]
        return [Move(Verb.KEEP, hand) for hand in (organism.hand, *state.game.mutants(organism, self.drawn))]

    def play(self, state: "SurvivalState", move: Move) -> None:
        state.hold(self.seat, move.numbers)
