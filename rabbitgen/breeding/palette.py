"""The colours that a litter can hold, each as the boxes that go by its name."""

from rabbitgen.genes import GeneSet
from rabbitgen.genes.boxes import Box, overlap, with_mask
from rabbitgen.notation import named_boxes

Colours = dict[str, list[Box]]


def colours_within(genes: GeneSet, in_play: frozenset[str], reach: Box) -> Colours:
    """The kits that survive, of those born within a box, under their full names."""
    colours: Colours = {}
    if alive := overlap(reach, genes.viable):
        for name, box in named_boxes(genes, in_play, alive):
            colours.setdefault(name, []).append(box)
    return colours


def marked_within(genes: GeneSet, in_play: frozenset[str], reach: Box) -> Colours:
    """The same, but a carrier of a recessive pattern goes with its clear litter mates: it may have no mark."""
    unmarked = []
    for place, locus in enumerate(genes.loci):
        if locus.variant == locus.alleles[-1]:
            clear = reach[place] & ~locus.holding(locus.variant)
            carriers = reach[place] & ~clear & ~locus.headed_by(locus.variant)
            if clear and carriers:
                unmarked.append((place, clear, carriers))
                reach = with_mask(reach, place, reach[place] & ~carriers)
    colours = colours_within(genes, in_play, reach)
    for place, clear, carriers in unmarked:
        for boxes in colours.values():
            boxes[:] = [with_mask(box, place, box[place] | carriers) if box[place] & clear else box for box in boxes]
    return colours


def seen_as(name: str) -> str:
    """What a colour is taken for in the nest box: a ``Black (super steel)`` looks Black."""
    return name.partition(" (")[0]


def visible_within(genes: GeneSet, in_play: frozenset[str], reach: Box) -> Colours:
    """The kits that a breeder can tell apart, under the names that they would be given."""
    colours: Colours = {}
    for name, boxes in marked_within(genes, in_play, reach).items():
        colours.setdefault(seen_as(name), []).extend(boxes)
    return colours
