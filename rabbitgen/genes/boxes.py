"""Sets of whole genotypes.

A *box* has one mask for each locus of a gene set and holds every combination of their pairs. Most colours are one
box. A vague one, such as fawn, is a union of boxes, and that is what ties one locus to another.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_, or_

from rabbitgen.genes.locus import Mask

Box = tuple[Mask, ...]


def overlap(one: Box, other: Box) -> Box | None:
    """The genotypes in both, if there are any."""
    common = tuple(map(and_, one, other))
    return common if all(common) else None


def hull(boxes: Iterable[Box]) -> Box:
    """The smallest box around at least one box: for each locus, the pairs that occur in any of them."""
    return reduce(lambda one, other: tuple(map(or_, one, other)), boxes)


def with_mask(box: Box, place: int, mask: Mask) -> Box:
    """A box with another mask at one locus."""
    return (*box[:place], mask, *box[place + 1 :])


def without(box: Box, other: Box) -> Iterator[Box]:
    """The genotypes of `box` that are not in `other`, as boxes that do not overlap."""
    if not overlap(box, other):
        yield box
        return
    for place, mask in enumerate(other):
        if rest := box[place] & ~mask:
            yield with_mask(box, place, rest)
            box = with_mask(box, place, box[place] & mask)


def disjoint(boxes: Iterable[Box], taken: Iterable[Box] = ()) -> list[Box]:
    """The same genotypes, less those `taken`, in a few boxes that do not overlap: so that each counts once."""
    taken = list(taken)
    parts: list[Box] = []
    for box in _merged(boxes):
        pieces = [box]
        for other in (*taken, *parts):
            pieces = [rest for piece in pieces for rest in without(piece, other)]
        parts += pieces
    return _merged(parts)


def _merged(boxes: Iterable[Box]) -> list[Box]:
    """Join boxes that differ at one locus only."""
    done: list[Box] = []
    for box in boxes:
        while twin := next((other for other in done if sum(map(int.__ne__, box, other)) <= 1), None):
            done.remove(twin)
            box = hull((box, twin))
        done.append(box)
    return done
