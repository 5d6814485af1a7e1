"""How every herd command gets its herd, and shows the progress of a long run."""

import sys
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

import click

from rabbitgen.cli.herd_files import file_options
from rabbitgen.cli.options import breed_option, genes_option
from rabbitgen.cli.style import width
from rabbitgen.herd.effort import silent
from rabbitgen.herd.herd import read_herd

_LARGE = 5_000
"""A herd with fewer rabbits is done before anyone would look for progress."""

_BAR = 20


def herd_argument(command: Callable[..., None]) -> Callable[..., None]:
    """FILE and the options that say how to read it, which arrive as the `Herd`, the command's first argument."""

    @wraps(command)
    def opened(
        file: str, genes: str, breed: str | None, columns: Mapping[str, str], sheet: str, encoding: str, **rest: Any
    ) -> None:
        herd = read_herd(file, genes, breed=breed, columns=columns, sheet=sheet, encoding=encoding)
        herd.progress = _show_progress if sys.stderr.isatty() and len(herd.pedigree.animals) >= _LARGE else silent
        command(herd, **rest)

    return click.argument("file")(genes_option()(breed_option(file_options(opened))))


def _show_progress(stage: str, done: int, total: int) -> None:
    """One line that is drawn over itself, and wiped when its stage is done."""
    filled = _BAR * done // max(total, 1)
    line = f"{stage} [{'#' * filled:{_BAR}}] {done:,}/{total:,}" if done < total else ""
    room = width() - 1
    click.echo(f"\r{line[:room]:{room}}\r", nl=False, err=True)
