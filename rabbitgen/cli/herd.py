"""``rabbitgen herd``: the questions that take a whole herd as evidence."""

import click

from rabbitgen.cli.program import Program

COMMANDS = {
    "resolve": "rabbitgen.cli.herd_answers:resolve",
    "check": "rabbitgen.cli.herd_answers:check",
    "why": "rabbitgen.cli.herd_answers:why",
    "chart": "rabbitgen.cli.herd_chart:chart",
    "cross": "rabbitgen.cli.herd_questions:cross",
    "test": "rabbitgen.cli.herd_questions:test",
    "sire": "rabbitgen.cli.herd_questions:sire",
    "plan": "rabbitgen.cli.herd_questions:plan",
    "example": "rabbitgen.cli.herd_files:example",
}


@click.group(cls=Program, lazy=COMMANDS)
def herd() -> None:
    """Work out a whole herd from your records.

    FILE is a spreadsheet with the columns id (or ear or name), sire, dam and colour, or another program's export.

    \b
    Examples:
      rabbitgen herd example herd.csv
      rabbitgen herd resolve herd.csv
      rabbitgen herd check herd.csv
    """
