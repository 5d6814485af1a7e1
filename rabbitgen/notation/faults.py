"""The ways in which a rabbit's text can be wrong."""

from rabbitgen.errors import RabbitgenError


class ContradictionError(RabbitgenError):
    """Every word is known, but no rabbit can be all that the text says."""


class UnknownTextError(RabbitgenError):
    """Part of a text means nothing to us. Suggestions are slow, so they are sought only once all else has failed."""

    def __init__(self, problem: str, fragment: str = "") -> None:
        super().__init__(problem)
        self.fragment = fragment
