"""Survival of the Fittest's greedy bot: how it fares against a rule-of-thumb player, and how long its races last."""

from statistics import median, quantiles

from evolution_games import load, make_bot
from evolution_games.core.runner import play
from tests.benchmarks.bots import duel, report
from tests.reference.sensible_survivor import SensibleSurvivor

GAMES = 400


def main():
    game = load("survival")
    greedy = make_bot("greedy", game)
    report("greedy against the sensible player", duel(game, greedy, SensibleSurvivor(game), GAMES, seed=1), GAMES)
    ends = (play(game, [greedy, greedy], seed)[0] for seed in range(GAMES))
    rounds = [min(state.turns // game.players + 1, game.max_rounds) for state in ends]
    nine_in_ten = quantiles(rounds, n=10)[-1]
    print(f"greedy against greedy: a median of {median(rounds):g} rounds; 90% end within {nine_in_ten:.0f}")


if __name__ == "__main__":
    main()
