"""The table in colour: the whole track, everyone's organism, and the habitats just ahead."""

from collections.abc import Iterable, Sequence

from rich.console import Group
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from evolution_games.survival.game import Survival
from evolution_games.survival.organism import Hand, Organism
from evolution_games.survival.state import SurvivalView
from rabbitgen.traits import Trait

_AHEAD = 3
"""As many habitats as let a two-player turn, with its news and its menu, fit a screen of 80 by 24."""

_INKS = {"red": "bright_red", "green": "green", "blue": "bright_blue", "yellow": "yellow"}


def draw_table(game: Survival, view: SurvivalView, names: Sequence[str]) -> Group:
    """All that a seat needs to choose its move."""
    this_round = min(view.turns // game.players + 1, game.max_rounds)
    heading = Text(f"Round {this_round}: the race to {game.board[-1].name} ({game.goal})", style="bold")
    race = Group(heading, _race(game, view, names))
    return Group(race, Rule("Ahead of you", align="left"), _habitats_ahead(game, view)) if view.pending else race


def _race(game: Survival, view: SurvivalView, names: Sequence[str]) -> Table:
    grid = _grid()
    for seat, (name, space, hand) in enumerate(zip(names, view.spaces, view.hands, strict=True)):
        track = Text.assemble(("=" * space + "@", "cyan"), ("." * (game.goal - space), "dim"))
        track.append(f" {space} {game.board[space].name}")
        if seat in view.resting:
            track.append(", misses a go", style="italic")
        grid.add_row(Text(name, style="bold" if seat == view.seat else ""), Group(track, _organism(game, hand)))
    return grid


def _organism(game: Survival, hand: Hand) -> Text:
    """A line for each card. Colours are named as well as shown, since matching depends on them."""
    return Text("\n").join(
        Text(" / ").join(Text(f"{trait} ({trait.colour})", _ink(trait)) for trait in game.deck.cards[card].traits)
        for card in hand
    )


def _habitats_ahead(game: Survival, view: SurvivalView) -> Table:
    organism, first = game.organism(view.hands[view.seat]), view.spaces[view.seat] + 1
    grid = _grid()
    for space, habitat in enumerate(game.board[first : first + _AHEAD], start=first):
        lists = {" Helps: ": habitat.advantages, " Hinders: ": habitat.disadvantages}
        parts = (Text.assemble(label, _traits(traits, organism), ".") for label, traits in lists.items() if traits)
        heading = f"{habitat.name} (you {organism.modifiers[space]:+})."
        grid.add_row(str(space), Text.assemble((heading, "bold"), *parts))
    return grid


def _grid() -> Table:
    """A label, and beside it text that wraps and is never cut short."""
    return Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))


def _traits(traits: Iterable[Trait], holder: Organism) -> Text:
    return Text(", ").join(Text(t.name, f"{_ink(t)} reverse" if t in holder.traits else _ink(t)) for t in traits)


def _ink(trait: Trait) -> str:
    return _INKS[str(trait.colour)]
