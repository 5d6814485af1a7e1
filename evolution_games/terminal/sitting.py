"""One game at one keyboard, between any mix of people and bots."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from rich.console import Console, RenderableType
from rich.control import Control
from rich.text import Text

from evolution_games.bots import STRONGEST, make_bot
from evolution_games.core.protocol import CHANCE, Action, Bot, Game, State
from evolution_games.core.records import Record
from evolution_games.core.runner import Move, roll
from evolution_games.core.shelf import find_title
from evolution_games.terminal.manual import print_manual
from evolution_games.terminal.menu import Menu, in_words, read_line
from evolution_games.terminal.pager import Pager
from evolution_games.terminal.screen import ending, is_human, seat_names
from rabbitgen.errors import RabbitgenError

GUESSES: Final = 200
"""How many ways the hidden cards are imagined, to tell whether a forced move is plain for all to see."""

MENU_LINES: Final = 6
"""The room to leave under the table for a question."""


class Sitting:
    """Plays a record on from where it stands.

    The screen belongs to one person at a time, the *viewer*, and shows only what they may know. What happens in the
    meantime is kept for each of the others, as they may know it, until they take the keyboard.
    """

    def __init__(self, record: Record, console: Console) -> None:
        self._record, self._game, self._state, self._console = record, record.game, record.state, console
        self._title = find_title(record.game.name)
        self._presenter = self._title.presenter(record.game)
        self._names = seat_names(record.players)
        seats = list(enumerate(record.players))
        self._bots = {seat: _seat_bot(player, record.game) for seat, player in seats if not is_human(player)}
        self._people = [seat for seat, player in seats if is_human(player)]
        self._private = not self._title.open_hands  # whether the screen may hold what only the viewer knows
        must_be_claimed = self._private and len(self._people) > 1
        self._viewer = self._people[0] if self._people and not must_be_claimed else None
        self._news: dict[int, list[list[RenderableType]]] = {seat: [] for seat in self._people}
        self._pager = Pager(console, waits=bool(self._people))

    def play(self, save: Callable[[Move], None]) -> None:
        """Play to the end, saving each move as it is made.

        Raises:
            Quit: A person left.
        """
        state = self._state
        while (actor := state.actor) is not None:
            before, move = state.clone(), Move(actor, self._next_action(actor))
            state.apply(move.action)
            self._record.moves.append(move)
            save(move)
            self._tell(before, move.action)
        self._pager.show(["", self._table(self._viewer or 0), ending(state.result(), self._names)])

    def _rng(self) -> Random:
        """Each move has random numbers of its own, so that neither a hint nor a pause changes the game."""
        return Random(f"{self._record.seed} {len(self._record.moves)}")

    def _next_action(self, actor: int) -> Action:
        if actor == CHANCE:
            return roll(self._state, self._rng())
        legal = self._state.legal_actions()
        if actor in self._bots:
            return (
                legal[0] if len(legal) == 1 else self._bots[actor].choose(self._state.view(actor), legal, self._rng())
            )
        if len(legal) == 1 and (actor == self._viewer or not self._might_have_a_choice(actor)):
            return legal[0]
        self._hand_over(actor)
        self._pager.show(["", self._table(actor)], room_below=MENU_LINES)
        action = self._ask(actor, legal)
        self._pager.mark_read()
        return action

    def _might_have_a_choice(self, actor: int) -> bool:
        """Whether another person could learn something from this seat's not being asked."""
        rng = self._rng()
        views = [self._state.view(seat) for seat in self._people if seat != actor]
        if views and self._title.is_telling(self._state):
            return True
        guesses = (self._game.sample_state(view, rng) for view in views for _ in range(GUESSES))
        return any(len(guess.legal_actions()) > 1 for guess in guesses)

    def _ask(self, seat: int, legal: Sequence[Action]) -> Action:
        view = self._state.view(seat)
        paths = {action: tuple(self._presenter.steps(view, action, self._names)) for action in legal}
        if len(legal) == 1:
            read_line(self._console, f"Your only choice: {in_words(paths[legal[0]])}. Press Enter. ")
            return legal[0]

        def hint() -> None:
            advice = make_bot(STRONGEST, self._game).choose(view, legal, self._rng())
            self._console.print(Text.assemble(("Hint: ", "bold green"), in_words(paths[advice])))

        commands = {
            "hint": hint,
            "table": lambda: self._console.print(self._table(seat)),
            "rules": lambda: print_manual(self._console, self._title),
        }
        menu = Menu(self._console, {path: action for action, path in paths.items()}, commands)
        action = menu.ask(self._presenter.question(view, self._names))
        self._console.print()
        return action

    def _table(self, seat: int) -> RenderableType:
        return self._presenter.table(self._state.view(seat), self._names)

    def _tell(self, before: State, action: Action) -> None:
        listeners: Sequence[int | None] = self._people or [None]
        stories = [list(self._presenter.narrate(before, action, self._state, seat, self._names)) for seat in listeners]
        self._private = self._private or any(story != stories[0] for story in stories)
        for seat, story in zip(listeners, stories, strict=True):
            if seat == self._viewer:
                self._pager.show(story)
            elif seat is not None:
                self._news[seat].append(story)

    def _hand_over(self, seat: int) -> None:
        if seat == self._viewer:
            return
        if self._private:
            self._change_places(seat)
        else:
            for news in self._news.values():
                news.clear()  # everyone has been reading the same screen
        self._viewer, self._private = seat, not self._title.open_hands

    def _change_places(self, seat: int) -> None:
        if self._viewer is not None:
            read_line(self._console, f"\n{self._names[self._viewer]}, press Enter to hide your cards. ")
            self._wipe_screen()
        read_line(self._console, f"{self._names[seat]}, take the keyboard and press Enter. ")
        self._pager.mark_read()
        for story in self._news[seat]:
            self._pager.show(story)
        self._news[seat].clear()

    def _wipe_screen(self) -> None:
        console = self._console
        if console.is_terminal and not console.is_dumb_terminal:
            console.control(Control.clear(), Control.home())
            if not console.legacy_windows:
                console.file.write("\x1b[3J")  # the lines that could be scrolled back to, for which Rich has no code
        else:
            console.line(console.height)


def _seat_bot(player: str, game: Game) -> Bot:
    try:
        return make_bot(player, game)
    except RabbitgenError as error:
        if ":" not in player:
            error.problem += " (a person is human or human:NAME)"
        raise
