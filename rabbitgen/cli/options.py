"""The options that the questions share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from rabbitgen.cli.program import json_option

F = TypeVar("F", bound=Callable[..., Any])

RABBIT_ARGUMENTS = {"ignore_unknown_options": True}
"""Context settings that let a genotype such as ``-a B- cc`` be an argument."""


def genes_option(default: str = "full") -> Callable[[F], F]:
    """``--genes``."""
    auto = "auto (the smallest that fits), " if default == "auto" else ""
    return click.option(
        "--genes",
        default=default,
        show_default=True,
        metavar="SET",
        help=f"The gene set: {auto}novice, cards, full, textbook, or your own file.",
    )


prior_option = click.option(
    "--prior",
    default="default",
    metavar="PRIOR",
    help="How common each allele is taken to be: default, equal, or your own file.",
)
breed_option = click.option("--breed", metavar="BREED", help="Read colour names as this breed uses them.")


def question_options(genes: str = "full") -> Callable[[F], F]:
    """``--genes``, ``--prior``, ``--breed`` and ``--json``."""
    return lambda command: genes_option(genes)(prior_option(breed_option(json_option(command))))
