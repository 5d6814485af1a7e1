import io

import pytest
from rich.console import Console

from evolution_games.terminal.pager import Pager


@pytest.mark.parametrize(
    ("terminal", "expected"), [(True, "a b c d Press Enter to go on. e f"), (False, "a b c d e f")]
)
def test_a_terminal_waits_before_unread_lines_scroll_away(monkeypatch, terminal, expected):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    console = Console(file=io.StringIO(), force_terminal=terminal, color_system=None, width=80, height=6)
    pager = Pager(console, waits=True)
    for lines in ("ab", "cd", "ef"):
        pager.show(list(lines))
    assert console.file.getvalue().split() == expected.split()
