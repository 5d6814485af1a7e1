"""The exception that bad input raises, and the kinds of it that a command or a page treats specially."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class RabbitgenError(ValueError):
    """Bad input: what is wrong, and where.

    The place is data, so that the command line can print one line and a web form can mark one field.

    Attributes:
        problem: What is wrong and how to mend it, without the place.
        field: The argument or option at fault, such as ``"doe"``.
        item: Which entry of a list is at fault, counting from 1.
        file, sheet, row, column: The place in a file. Rows count from 1, as a spreadsheet numbers them.
        suggestions: Whole texts that could replace the one at fault.
    """

    def __init__(
        self,
        problem: str,
        *,
        field: str | None = None,
        item: int | None = None,
        file: str | None = None,
        sheet: str | None = None,
        row: int | None = None,
        column: str | None = None,
        suggestions: Iterable[str] = (),
    ) -> None:
        super().__init__(problem)
        self.problem, self.field, self.item, self.suggestions = problem, field, item, tuple(suggestions)
        self.file, self.sheet, self.row, self.column = file, sheet, row, column

    def __str__(self) -> str:
        parts = (
            self.file or self.field,
            self.item and f"entry {self.item}",
            self.sheet and f"sheet {self.sheet!r}",
            self.row and f"row {self.row}",
            self.column and f"column {self.column!r}",
        )
        place = ", ".join(part for part in parts if part)
        return f"{place}: {self.problem}" if place else self.problem


class TooLargeError(RabbitgenError):
    """The input is past a stated size limit."""


class NeedsSettingsError(RabbitgenError):
    """A file can be read only if we are told more. Each interface adds how to tell us: by an option, or in a field.

    Attributes:
        settings: What might do, as each setting's name and value: ``("column", "sire=Papa")``.
    """

    def __init__(self, problem: str, settings: Iterable[tuple[str, str]] = (), *, sheet: str | None = None) -> None:
        super().__init__(problem, sheet=sheet)
        self.settings = tuple(settings)


@contextmanager
def located(**place: str | int | None) -> Iterator[None]:
    """Fill in the place of an error raised inside, where it names none: ``with located(field="doe"): ...``."""
    try:
        yield
    except RabbitgenError as error:
        for part, value in place.items():
            if getattr(error, part) is None:
                setattr(error, part, value)
        raise
