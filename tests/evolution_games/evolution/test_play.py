"""Whole games: the invariants, every trait at work, and stored records."""

import copy
import pickle
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evolution_games import CHANCE, load
from evolution_games.core.records import read_record
from evolution_games.core.runner import roll
from tests.evolution_games.evolution.conformance import check
from tests.evolution_games.evolution.effects import Watcher
from tests.evolution_games.evolution.positions import Position, cached_game


def any_move(state, rng):
    return roll(state, rng) if state.actor == CHANCE else rng.choice(state.legal_actions())


@settings(max_examples=15)
@given(players=st.integers(2, 8), opening=st.lists(st.integers(0, 99), max_size=40), seed=st.integers(0, 10**6))
def test_play_keeps_the_invariants(players, opening, seed):
    game, rng = cached_game("evolution", players), Random(seed)
    state = game.new_state()
    while state.actor is not None:
        legal = state.legal_actions()
        state.apply(legal[opening.pop() % len(legal)] if legal and opening else any_move(state, rng))
        check(game, state)


def test_every_trait_is_seen_to_work():
    game, rng, watcher = cached_game("evolution", 4), Random(1), Watcher()
    names = {trait.name for trait in game.traits}
    for _ in range(200):
        state = game.new_state()
        while state.actor is not None and watcher.seen != names:
            watcher.apply(state, any_move(state, rng))
    assert watcher.seen == names


@pytest.mark.parametrize(("players", "cards"), [(2, 84), (4, 84), (5, 168), (8, 168)])
def test_the_deck_doubles_above_four_players(players, cards):
    assert load("evolution", players).new_state().deck_size == cards


def test_traits_are_found_by_their_other_names():
    traits = load("evolution").traits
    assert (len(traits), traits.find("Predator").name, traits.find("big").name) == (
        19,
        "Carnivorous",
        "High Body Weight",
    )


def test_a_version_1_record_replays():
    record = read_record(Path(__file__).parents[2] / "samples" / "evolution-1.jsonl")
    assert record.state.result().scores == (2, 2, 5)


def test_a_view_hides_other_hands_and_faces_but_not_one_s_own():
    table = Position(
        "A: really Piracy",
        "X: really Mimicry; Y: really Scavenger, food 1",
        phase="feeding",
        hands=["Running", "Grazing"],
    )
    seen = table.state.view(0).table
    assert [str(card) for card in (seen.hands[0][0], seen.animals["A"].face)] == ["Running", "Piracy"]
    assert [str(card) for card in (seen.hands[1][0], seen.animals["X"].face)] == ["", ""]
    assert [str(pile[0]) for pile in table.end_feeding().state.view(0).table.buried] == ["Piracy", ""]


def test_a_game_pickles_and_a_state_deep_copies():
    state = Position("A: Carnivorous", "X").state
    assert pickle.loads(pickle.dumps(state.game)).new_state() == state.game.new_state()
    assert copy.deepcopy(state) == state
