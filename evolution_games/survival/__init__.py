"""Survival of the Fittest: a race from the Ocean Deeps to the Polar Ice Cap, by Dave Morris."""

from evolution_games.core.title import Lookahead, Title
from evolution_games.survival.encoder import SurvivalEncoder
from evolution_games.survival.game import OPTIONS, Survival, data
from evolution_games.survival.judge import SurvivalJudge
from evolution_games.survival.presenter import SurvivalPresenter

TITLE = Title(
    name=Survival.name,
    players=range(2, 6),
    options=OPTIONS,
    create=Survival,
    manual=lambda: data("manual.md"),
    judge=SurvivalJudge,
    presenter=SurvivalPresenter,
    encoder=SurvivalEncoder,
    holdings=lambda state, seat: [trait.name for trait in state.organisms[seat].traits],
    lookahead=lambda game: Lookahead(
        effort=128, margin=0.02, far_enough=lambda start, state: state.turns >= start.turns + 6
    ),
    open_hands=True,
)
