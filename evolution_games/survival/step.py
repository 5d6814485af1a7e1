"""The unit that the rules are written in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from evolution_games.survival.moves import DIE, Move

if TYPE_CHECKING:
    from evolution_games.survival.state import SurvivalState


@dataclass(frozen=True, slots=True)
class Step:
    """Something that must be settled for one seat: by chance, with every move equally likely, or by its choice."""

    seat: int
    by_chance: ClassVar[bool] = True

    def moves(self, state: "SurvivalState") -> Sequence[Move]:
        """The ways to settle it: a die's faces, unless a step says otherwise."""
        return DIE

    def play(self, state: "SurvivalState", move: Move) -> None:
        """Carry out one of `moves`, and push any step that follows from it."""
        raise NotImplementedError
