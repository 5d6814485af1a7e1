"""``python -m rabbitgen``."""

from rabbitgen.cli import main

main(prog_name="rabbitgen")
