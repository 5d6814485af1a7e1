"""``evolution-games replay``."""

import click

from evolution_games.core.records import read_record
from evolution_games.core.runner import after
from evolution_games.core.shelf import find_title
from evolution_games.terminal.screen import ending, open_console, seat_names
from rabbitgen.cli.program import echo_json, json_option


@click.command()
@click.argument("file")
@json_option
def replay(file: str, as_json: bool) -> None:
    """Check a recorded game and tell it again, as an onlooker saw it."""
    record = read_record(file)
    if as_json:
        echo_json(record.to_dict())
        return
    console, names = open_console(), seat_names(record.players)
    presenter, state = find_title(record.game.name).presenter(record.game), record.game.new_state()
    for _, action in record.moves:
        before, state = state, after(state, action)
        for item in presenter.narrate(before, action, state, None, names):
            console.print(item)
    if state.actor is None:
        console.print(ending(state.result(), names))
    else:
        console.print("\nThe game stops here, unfinished. Carry on with it by play --resume.")
