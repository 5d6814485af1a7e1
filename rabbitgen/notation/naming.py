"""From genotypes to names.

A white hides everything, a pattern replaces the base colour, and each optional locus in play may add a prefix.
Names take a rabbit to lack the variant of a locus that is not in play.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rabbitgen.genes import Colour, GeneSet, Mask
from rabbitgen.genes.boxes import Box, overlap, without


class Choice(NamedTuple):
    """Some pairs of one locus, and the prefix that they add to a name, which may be empty."""

    word: str
    place: int
    mask: Mask


class Stem(NamedTuple):
    """Genotypes whose names differ only in their prefixes.

    Attributes:
        factors: For each locus that can add a prefix, in the order of a name, the choices that divide its mask.
    """

    colour: Colour
    box: Box
    factors: tuple[tuple[Choice, ...], ...]

    def name(self, choices: Iterable[Choice]) -> str:
        """The whole name, given one choice from each factor."""
        return " ".join([*(choice.word for choice in choices if choice.word), self.colour.name])

    def named_boxes(self, within: Box) -> Iterator[tuple[str, Box]]:
        """Each name that it has within a box, with those genotypes."""
        if common := overlap(self.box, within):
            factors = ([choice for choice in factor if choice.mask & common[choice.place]] for factor in self.factors)
            for choices in product(*factors):
                masks = list(common)
                for _, place, mask in choices:
                    masks[place] &= mask
                yield self.name(choices), tuple(masks)


def stems(genes: GeneSet, in_play: Iterable[str]) -> tuple[Stem, ...]:
    """A partition of all genotypes, lethal ones too. Each box has every pair of a locus that is not in play."""
    return _stems(genes, frozenset(in_play))


def named_boxes(genes: GeneSet, in_play: Iterable[str], within: Box | None = None) -> Iterator[tuple[str, Box]]:
    """A partition of a box, by default the viable genotypes, into named boxes. A name may have several."""
    for stem in stems(genes, in_play):
        yield from stem.named_boxes(within or genes.viable)


def name_of(genes: GeneSet, box: Box, in_play: Iterable[str] = ()) -> str | None:
    """The name of every genotype in a box, if they share one. A variant that the box shows is in play."""
    names = (name for name, _ in named_boxes(genes, shown(genes, box).union(in_play), box))
    first = next(names, None)
    return first if all(name == first for name in names) else None


def shown(genes: GeneSet, box: Box) -> frozenset[str]:
    """The optional loci at which every genotype of a box has the variant allele."""
    return frozenset(
        locus.name
        for locus, mask in zip(genes.loci, box, strict=True)
        if locus.variant and mask and locus.variant in locus.known(mask)
    )


@lru_cache(256)
def _stems(genes: GeneSet, in_play: frozenset[str]) -> tuple[Stem, ...]:
    lacking = {
        place: locus.every & ~locus.holding(locus.variant)
        for place, locus in enumerate(genes.loci)
        if locus.variant and locus.name not in in_play
    }
    rows = [
        (colour, tuple(genes.every[place] if place in lacking else mask for place, mask in enumerate(row.box)))
        for colour in sorted(genes.colours, key=lambda colour: colour.layer, reverse=True)
        for row in colour.rows
        if all(row.box[place] & mask for place, mask in lacking.items())
    ]
    choices = _choices(genes, in_play)
    found: list[Stem] = []
    covering: list[Box] = []
    for colour, box in rows:
        pieces = [box]
        for other in covering:
            pieces = [rest for piece in pieces for rest in without(piece, other)]
        if colour.layer:
            covering.append(box)
        prefixed = [
            factor
            for place, (on_white, factor) in choices.items()
            if box[place] == genes.every[place] and (on_white or not colour.is_white)
        ]
        found += [
            Stem(colour, piece, tuple(tuple(c for c in factor if c.mask & piece[c.place]) for factor in prefixed))
            for piece in pieces
        ]
    return tuple(found)


def _choices(genes: GeneSet, in_play: frozenset[str]) -> dict[int, tuple[bool, list[Choice]]]:
    """For each locus in play that has prefixes: whether they show on a white, and its pairs divided by prefix."""
    choices: dict[int, tuple[bool, list[Choice]]] = {}
    for prefix in genes.prefixes:
        if prefix.printed and genes.loci[prefix.place].name in in_play:
            choice = Choice(prefix.name, prefix.place, prefix.mask)
            choices.setdefault(prefix.place, (prefix.on_white, []))[1].append(choice)
    for place, (_, factor) in choices.items():
        if rest := genes.every[place] & ~sum(choice.mask for choice in factor):
            factor.append(Choice("", place, rest))
    return choices
