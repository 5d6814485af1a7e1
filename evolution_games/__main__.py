"""``python -m evolution_games``."""

from evolution_games.cli import main

main(prog_name="evolution-games")
