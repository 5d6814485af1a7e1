"""Cards in colour, and a Mating as a lesson: what it revealed, why, and how its points add up."""

from collections.abc import Iterator
from typing import Final

from rich import box
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

import rabbitgen
from evolution_games.gene_rummy.deck import Deck, Rabbit
from evolution_games.gene_rummy.referee import PARENT_POINTS, Referee
from evolution_games.gene_rummy.view import Mating
from rabbitgen.notation import write_pair
from rabbitgen.scoring import allele_points
from rabbitgen.trio import Member

REVEALED: Final = "bold green"

_COATS: Final = {
    "Black": "bright_white on grey23",
    "Chocolate": "bright_white on orange4",
    "Blue": "bright_white on dodger_blue3",
    "Lilac": "black on plum2",
    "": "red3 on bright_white",
}


def face(deck: Deck, card: Rabbit, words: str | None = None) -> Text:
    """A card's name, or other words, in the colour of its rank."""
    return Text.assemble((words or str(card), _COATS[deck.ranks[card.colour]]))


def printed_genes(deck: Deck, card: Rabbit) -> str:
    """The genotype on a card: what its coat alone proves."""
    return rabbitgen.describe(card.colour, deck.genes.name).genotype


def lesson(referee: Referee, mating: Mating) -> Iterator[RenderableType]:
    """A table of the rabbits, their genes and their points, and then the reasons."""
    trio = referee.resolve(*(card.colour for card in mating.cards))
    columns = ("", "Rabbit", "Genes", "Adding up", Column("Points", justify="right"))
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for card, rabbit in zip(mating.cards, trio.rabbits, strict=True):
        terms = list(_counted(referee, card, rabbit) if referee.counting else _alleles(referee, rabbit))
        genes = _genotype(rabbit) if trio.possible else printed_genes(referee.deck, card)
        working = Text(" + ").join(words for words, _ in terms)
        colour = face(referee.deck, card, card.colour)
        table.add_row(rabbit.role.title(), colour, genes, working, str(sum(points for _, points in terms)))
    table.add_row("", "", "", "Total", str(mating.points), style="bold")
    yield Padding.indent(table, 2)
    if not trio.possible:
        notes = ["Each kit could be theirs, but no one buck and doe could really have them all."]
    elif any(rabbit.revealed for rabbit in trio.rabbits):
        notes = [f"* {reason}" for reason in trio.reasons if "nothing here proves" not in reason]
    else:
        notes = ["This Mating reveals no hidden allele."]
    for note in notes:
        yield Padding.indent(Text(note, "green"), 2)


def _genotype(rabbit: Member) -> Text:
    pairs = zip(rabbit.evidence.genes.loci, rabbit.box, strict=True)
    return Text(" ").join(
        Text(f"{write_pair(locus, mask)}*", REVEALED)
        if locus.name in rabbit.revealed
        else Text(write_pair(locus, mask))
        for locus, mask in pairs
    )


def _alleles(referee: Referee, rabbit: Member) -> Iterator[tuple[Text, int]]:
    for locus in referee.deck.genes.loci:
        known, new = rabbit.known[locus.name], rabbit.revealed.get(locus.name, [])
        for place, allele in enumerate(known):
            points = allele_points(locus, allele, referee.allele_points)
            is_new = known[place:].count(allele) <= new.count(allele)
            yield Text(f"{allele}*={points}", REVEALED) if is_new else Text(f"{allele}={points}"), points


def _counted(referee: Referee, card: Rabbit, rabbit: Member) -> Iterator[tuple[Text, int]]:
    parent = rabbit.role != "kit"
    for_rank = referee.counted(card.colour, parent=parent) - PARENT_POINTS * parent
    yield Text(f"{referee.deck.ranks[card.colour] or card.colour} {for_rank}"), for_rank
    if parent:
        yield Text(f"parent {PARENT_POINTS}"), PARENT_POINTS
