"""The table in colour: the whole track, everyone's organism, and the habitats just ahead."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from evolution_games.survival.game import Survival
from evolution_games.survival.organism import Hand, Organism
from evolution_games.survival.state import SurvivalView
from rabbitgen.traits import Trait

_AHEAD = 4
_INKS = {"red": "bright_red", "green": "green", "blue": "bright_blue", "yellow": "yellow"}


def draw_table(game: Survival, view: SurvivalView, names: Sequence[str]) -> Group:
    """All that a seat needs to choose its move."""
    this_round = min(view.turns // game.players + 1, game.max_rounds)
    heading = Text(f"Round {this_round}: the race to {game.board[-1].name} ({game.goal})", style="bold")
    ahead = [_habitats_ahead(game, view)] if view.spaces[view.seat] < game.goal else []
    return Group(heading, _race(game, view, names), *ahead)


def _race(game: Survival, view: SurvivalView, names: Sequence[str]) -> Table:
    table = Table("Player", "Track", "Organism", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for seat, (name, space, hand) in enumerate(zip(names, view.spaces, view.hands, strict=True)):
        player = Text(name, style="bold" if seat == view.seat else "")
        if seat in view.resting:
            player.append("\nmisses a go", style="italic")
        track = Text.assemble(("=" * space + "@", "cyan"), ("." * (game.goal - space), "dim"), overflow="fold")
        table.add_row(player, track + f"\n{space} {game.board[space].name}", _organism(game, hand))
    return table


def _organism(game: Survival, hand: Hand) -> Text:
    """A line for each card. Colours are named as well as shown, since matching depends on them."""
    return Text("\n").join(
        Text(" / ").join(Text(f"{trait} ({trait.colour})", _ink(trait)) for trait in game.deck.cards[card].traits)
        for card in hand
    )


def _habitats_ahead(game: Survival, view: SurvivalView) -> Table:
    organism, first = game.organism(view.hands[view.seat]), view.spaces[view.seat] + 1
    table = Table("Ahead", "You", "Advantages", "Disadvantages", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for space, habitat in enumerate(game.board[first : first + _AHEAD], start=first):
        lists = _traits(habitat.advantages, organism), _traits(habitat.disadvantages, organism)
        table.add_row(Text(f"{space} {habitat.name}"), f"{organism.modifiers[space]:+}", *lists)
    return table


def _traits(traits: Iterable[Trait], holder: Organism) -> Text:
    return Text(", ").join(Text(t.name, f"{_ink(t)} reverse" if t in holder.traits else _ink(t)) for t in traits)


def _ink(trait: Trait) -> str:
    return _INKS[str(trait.colour)]
