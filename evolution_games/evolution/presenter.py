"""Evolution at a terminal. The rules supply the words; this fills them in."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from evolution_games.core.protocol import Action
from evolution_games.evolution.game import Evolution
from evolution_games.evolution.moves import PASS, Move
from evolution_games.evolution.state import Event, Phase, State, View
from evolution_games.evolution.steps import Choice
from evolution_games.evolution.words import Wording, card_label

if TYPE_CHECKING:
    from rich.console import RenderableType


def events(state: State, action: Action) -> list[Event]:
    """All that an action would set off."""
    rehearsal = state.clone()
    rehearsal.log = log = list[Event]()
    rehearsal.apply(action)
    return log


class EvolutionPresenter:
    def __init__(self, game: Evolution) -> None:
        self._game = game

    def table(self, view: View, names: Sequence[str]) -> "RenderableType":
        from evolution_games.evolution.table import draw_table  # Rich is slow to import

        return draw_table(view, names)

    def question(self, view: View, names: Sequence[str]) -> str:
        step = view.table.pending[-1]
        assert isinstance(step, Choice)
        return Wording(view.table, names, view.seat).format(step.question, step)

    def steps(self, view: View, action: Action, names: Sequence[str]) -> Sequence[str]:
        assert isinstance(action, Move)
        fields = action._asdict()
        if any("{held}" in template for template in action.verb.menu):
            card = view.table.animals[action.subject].cards[action.number - 1]
            fields["held"] = card_label(card) + (" (off)" if card.off else "")
        wording = Wording(view.table, names, view.seat)
        return [step for template in action.verb.menu if (step := wording.format(template, **fields))]

    def narrate(
        self, before: State, action: Action, after: State, seat: int | None, names: Sequence[str]
    ) -> Iterator["RenderableType"]:
        from rich.text import Text

        if action == PASS and before.phase is Phase.FEEDING and len(before.legal_actions()) == 1:
            told = events(before, action)[1:]  # a seat with nothing to do is not worth a line
        else:
            told = events(before, action)
        wording = Wording(before, names, seat)
        for event in told:
            if event.known_to is None or seat in event.known_to:
                text = wording.format(event.text.removeprefix("# "), *event.parts)
                if event.text.startswith("# "):
                    yield Text(f"\n{text}", "bold")
                else:
                    yield Text.assemble((f"{event.cause}: " if event.cause else "", "magenta"), text, ".")
