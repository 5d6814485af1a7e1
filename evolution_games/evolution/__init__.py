"""Evolution: The Origin of Species, by Dmitry Knorre, and its expansions."""

from evolution_games.core.title import Title
from evolution_games.evolution.encoder import EvolutionEncoder
from evolution_games.evolution.game import OPTIONS, Evolution, manual
from evolution_games.evolution.judge import EvolutionJudge
from evolution_games.evolution.presenter import EvolutionPresenter

TITLE = Title(
    name=Evolution.name,
    players=range(2, 9),
    options=OPTIONS,
    create=Evolution,
    manual=manual,
    judge=EvolutionJudge,
    presenter=EvolutionPresenter,
    encoder=EvolutionEncoder,
    holdings=lambda state, seat: [card.trait.name for animal in state.herd(seat) for card in animal.cards],
)
