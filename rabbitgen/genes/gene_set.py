"""A gene set: some loci, and the colours that they make."""

from dataclasses import dataclass
from typing import NamedTuple

from rabbitgen.genes.boxes import Box
from rabbitgen.genes.locus import Locus, Mask
from rabbitgen.traits import Catalogue, Trait


class ColourRow(NamedTuple):
    """Some of a colour's genotypes, and the aliases that mean them. A locus that the row omits has every pair."""

    box: Box
    aliases: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Colour(Trait):
    """A coat colour.

    Attributes:
        family: Its group in menus. ``white`` hides every other coat locus; ``pattern`` replaces a base colour's name.
        rows: The genotypes that go by this name. An alias selects only the rows that list it.
        look_alikes: Other genotypes that get taken for it. They are never assumed, only offered as explanations.
    """

    family: str
    rows: tuple[ColourRow, ...]
    look_alikes: tuple[Box, ...] = ()


class Points(NamedTuple):
    """What a known allele scores: its locus's most dominant, one in between, or the most recessive."""

    dominant: int
    middle: int
    recessive: int


class HealthWarning(NamedTuple):
    """Pairs that harm a kit, and what to tell a breeder, with ``{share}`` standing for the share of kits born."""

    locus: Locus
    mask: Mask
    message: str


class GeneSet:
    """The loci and colours within which a question is asked.

    Attributes:
        points: How Gene Rummy scores it, if it does.
        every: The box of all genotypes.
        viable: The box of the genotypes with which a rabbit lives.
        place: Each locus's place in a box, by its name.
    """

    def __init__(
        self,
        name: str,
        loci: tuple[Locus, ...],
        colours: Catalogue[Colour],
        *,
        summary: str,
        points: Points | None,
        warnings: tuple[HealthWarning, ...],
    ) -> None:
        self.name, self.loci, self.colours = name, loci, colours
        self.summary, self.points, self.warnings = summary, points, warnings
        self.every: Box = tuple(locus.every for locus in loci)
        self.viable: Box = tuple(locus.viable for locus in loci)
        self.place = {locus.name: place for place, locus in enumerate(loci)}

    def __repr__(self) -> str:
        return f"<GeneSet {self.name}>"
