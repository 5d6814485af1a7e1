from random import Random

import pytest

from evolution_games import load, make_bot, simulate
from tests.evolution_games.gene_rummy.positions import play, position

RIVAL = "Blue buck, Chocolate doe"


def greedy_choice(state):
    return str(make_bot("greedy", state.game).choose(state.view(0), state.legal_actions(), Random(0)))


def test_greedy_takes_a_kit_that_wins_the_game():
    assert greedy_choice(position("Blue buck, Blue doe", RIVAL, retirement="Lilac doe", rounds=1)) == "take"


def test_greedy_keeps_a_buck_and_a_doe_for_its_last_mating():
    state = position("Black buck, Black buck, Black buck, Black doe, Lilac doe", RIVAL)
    assert greedy_choice(play(state, "take", "mate Black buck, Black doe, Blue doe")) == "retire Black buck"


@pytest.mark.parametrize(("rival", "verb"), [(20, "mate"), (40, "retire")])
def test_greedy_does_not_go_out_into_a_lost_game(rival, verb):
    state = position("Black buck, Black doe", RIVAL, scores=[0, rival], rounds=1)
    assert greedy_choice(play(state, "draw", "Black doe")).startswith(verb)


def test_greedy_copes_with_a_hoard():
    hoard = ", ".join(map(str, load("gene-rummy", variant="production").deck.cards[:30]))
    state = position(hoard, RIVAL, variant="production", retire="may")
    assert greedy_choice(play(state, "take")).startswith("mate")


def test_greedy_beats_random():
    assert simulate(load("gene-rummy"), ["greedy", "random"], 20, seed=1).players[0].win_rate >= 0.9
