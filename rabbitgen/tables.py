"""Delimited text as spreadsheets really save it: any separator, title rows, blank rows, any letter case."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rabbitgen.errors import RabbitgenError
from rabbitgen.text import fold, listed

HEADER_ROWS = 30
"""A header is sought in this many rows from the top."""

_SEPARATORS = ",;\t|"
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?[ \t,;]*\n', re.IGNORECASE)


class Row(NamedTuple):
    """One row of a table: its number as a spreadsheet shows it, and its trimmed cells by column."""

    number: int
    cells: dict[str, str]


def split_rows(text: str, is_header: Callable[[Sequence[str]], bool]) -> Iterator[list[str]]:
    """Every row of the text, split at whichever separator gives a header; failing that, at the commonest."""
    if stated := _EXCEL_SEPARATOR.match(text):
        return _split(text[stated.end() :], stated[1])
    top = text[:100_000]
    candidates = sorted(_SEPARATORS, key=top.count, reverse=True)
    for separator in candidates:
        with suppress(RabbitgenError):
            if any(map(is_header, islice(_split(top, separator), HEADER_ROWS))):
                return _split(text, separator)
    return _split(text, candidates[0])


def read_table(text: str, required: Sequence[str], optional: Sequence[str] = ()) -> list[Row]:
    """The rows below the header that has the `required` columns. Other columns are ignored."""

    def is_header(cells: Sequence[str]) -> bool:
        return set(map(fold, required)) <= set(map(fold, cells))

    rows = enumerate(split_rows(text, is_header), start=1)
    header = next((cells for _, cells in islice(rows, HEADER_ROWS) if is_header(cells)), None)
    if header is None:
        raise RabbitgenError(f"no header row has the columns {listed(required)}")
    keys = [fold(cell) for cell in header]
    places = {column: keys.index(fold(column)) for column in (*required, *optional) if fold(column) in keys}
    blank = dict.fromkeys((*required, *optional), "")
    table = []
    for number, cells in rows:
        if any(cell.strip() for cell in cells[len(header) :]):
            raise RabbitgenError("the row has more cells than the header; is a separator inside a cell?", row=number)
        found = {column: " ".join(cells[place].split()) for column, place in places.items() if place < len(cells)}
        if any(found.values()) and cells != header:
            table.append(Row(number, blank | found))
    return table


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """The csv module forgives a stray quote, as we want, but also lets an unclosed one swallow the rest of the file."""
    exhausted = False

    def lines() -> Iterator[str]:
        nonlocal exhausted
        yield from io.StringIO(text)
        exhausted = True

    number = 0
    try:
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=separator != " "):
            if exhausted:
                break
            number += 1
            yield cells
        else:
            return
    except (csv.Error, ValueError):
        pass
    raise RabbitgenError('a quote (") opens here and is never closed', row=number + 1)
