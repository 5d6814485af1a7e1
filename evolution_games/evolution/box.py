"""What the base game, or an expansion, brings to the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from evolution_games.evolution.cards import Card, Trait
from evolution_games.evolution.food import Larder, Supply
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import Part
from rabbitgen.traits import Catalogue


@dataclass(frozen=True, kw_only=True)
class Box:
    """A set of cards and rules. Where boxes differ, the larger number or the later box holds.

    Attributes:
        package: Where its `manual.md` and its `judgement.csv` are.
        rules: The rule of each of its traits. One for another box's trait replaces that box's, if it is in the game.
        table_rules: Rules that belong to no card.
        seats_per_deck: The most players that one base deck will serve.
        food: The supply of each place, by the number of players.
        homes: The places where a new animal may begin.
        parts: Each makes something that the box keeps on the table.
    """

    name: str
    package: str
    traits: Catalogue[Trait]
    cards: Mapping[Card, int]
    rules: tuple[Rule, ...]
    table_rules: tuple[Rule, ...] = ()
    hand_size: int = 0
    seats_per_deck: int = 0
    food: Mapping[int, Mapping[str, Supply]] = field(default_factory=dict)
    homes: tuple[str, ...] = ()
    larder: Larder | None = None
    parts: tuple[Callable[[], Part], ...] = ()
