"""A vague colour as one more variable: which of its boxes the rabbit is in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import prod

import numpy as np

from rabbitgen.genes.boxes import Box
from rabbitgen.genes.locus import bits
from rabbitgen.herd.inference.elimination import Scope
from rabbitgen.herd.inference.inheritance import Table, logs
from rabbitgen.herd.inference.junction import Factor
from rabbitgen.herd.inference.model import LocusModel
from rabbitgen.herd.inference.narrowing import differing

_LEAST_NUDGE = 1e-9


class Choice:
    """One rabbit's choice of box, which ties together the loci at which the boxes differ.

    Attributes:
        variable: Choices are numbered as if they were one more locus.
        ties: For each of the rabbit's tied variables, 1 where a box allows a state, as ``[box, state]``.
    """

    def __init__(self, rabbit: int, boxes: Sequence[Box], models: Sequence[LocusModel]) -> None:
        self.rabbit, self.boxes = rabbit, boxes
        self.variable = len(models) * len(models[0].masks) + rabbit
        self.ties: dict[int, Table] = {
            models[place].first + rabbit: np.array(
                [[box[place] >> pair & 1 for pair in bits(models[place].masks[rabbit])] for box in boxes], dtype=float
            )
            for place in differing(boxes)
        }

    def factors(self) -> Iterator[Factor]:
        """The ties, in logs."""
        return (Factor((self.variable, variable), logs(tie)) for variable, tie in self.ties.items())

    def nudges(self, marginal: Callable[[Scope], Table], before: Mapping[int, Table]) -> Iterator[tuple[int, Table]]:
        """In place of the ties: for each tied variable, how well its states suit the odds at the other loci.

        Those odds were found with the nudges `before`, which are taken out again so that nothing counts twice.
        """
        fits = {
            variable: tie @ (marginal((variable,)) / before.get(variable, 1)) for variable, tie in self.ties.items()
        }
        for variable, tie in self.ties.items():
            others = (fit / fit.max() + _LEAST_NUDGE for other, fit in fits.items() if other != variable)
            nudge = prod(others, start=np.ones(len(tie))) @ tie
            yield variable, np.sqrt(np.maximum(nudge / nudge.max(), _LEAST_NUDGE) * before.get(variable, 1))
