"""What the conformance suite needs to know of Evolution."""

from collections import Counter
from itertools import combinations

from evolution_games.evolution.continents.migration import Flock, Parting
from evolution_games.evolution.continents.places import Landfall
from evolution_games.evolution.plants.garden import Garden
from evolution_games.evolution.state import Phase
from evolution_games.evolution.time_to_fly.defences import LooseShells

NAMES = ("time-to-fly", "continents", "gift", "plants")
COMBINATIONS = [",".join(chosen) for size in range(1, 5) for chosen in combinations(NAMES, size)]
SETUPS = [
    (3, {"restock": "no-animals", "deck": "half"}),
    *((players, {}) for players in range(4, 9)),
    *((players, {"expansions": chosen}) for chosen in COMBINATIONS for players in (2, 8)),
]

EXTRA_NEED = {"Parasite": 2} | dict.fromkeys(
    ["Carnivorous", "High Body Weight", "Intellect", "Trematode", "Viviparous", "Homeothermy"], 1
)
FORBIDDEN = [
    {"Carnivorous", "Scavenger"},
    {"Specialization A", "Specialization B"},
    *({"Regeneration", name} for name in EXTRA_NEED),
]


def check(game, state):
    assert Counter(every_card(state)) == game.deck
    assert sum(state.deck.values()) == state.deck_size
    assert min(*state.deck.values(), *state.banks.values()) >= 0
    for animal in state.animals.values():
        check_animal(state, animal)
    if len(game.places) > 1 and not any(isinstance(step, Flock | Parting | Landfall) for step in state.pending):
        check_places(state)
    if Garden in state.parts:
        check_plants(state.part(Garden), game.players)


def every_card(state):
    cards = list(Counter(state.deck).elements())
    for pile in (*state.hands, *state.buried, *state.shown):
        cards += pile
    for animal in state.animals.values():
        cards += [animal.face] if animal.face else []
        cards += [held.card for held in animal.cards if held.partner < animal.name]  # a pair card only once
    if LooseShells in state.parts:
        cards += [card for _, card in state.part(LooseShells).shells]
    if Garden in state.parts:
        cards += state.part(Garden).compost
        for plant in state.part(Garden).plants.values():
            cards += [plant.card] if plant.card else []
            cards += [held.card for held in plant.cards if held.partner < plant.name]
    return cards


def check_places(state):
    for animal in state.animals.values():
        if animal.place == "Ocean" and not animal.body.lifeless:
            assert "Swimming" in [card.trait.name for card in animal.working]
        assert all(state.animals[card.partner].place == animal.place for card in animal.cards if card.partner)
        assert len(animal.cards) <= 2 or "Regeneration" not in [card.trait.name for card in animal.cards]


def check_plants(garden, players):
    rooted = [plant for plant in garden.plants.values() if not plant.host]
    assert len(rooted) <= 2 * players + 2
    assert len(rooted) + len(garden.deck) + len(garden.dead) == 36
    for plant in garden.plants.values():
        assert 0 <= plant.tokens <= plant.kind.most
        assert plant.shelters >= 0
        assert plant.place != "Ocean"
        assert not plant.host or garden.plants[plant.host].place == plant.place
        assert len({(card.rule, card.partner) for card in plant.cards}) == len(plant.cards)


def check_animal(state, animal):
    need = 1 + sum(EXTRA_NEED.get(card.trait.name, 0) for card in animal.working)
    assert 0 <= animal.food <= need == animal.body.need
    assert animal.fed == (animal.food == need or animal.body.sated)
    assert animal.food == 0 or state.phase in (Phase.FEEDING, Phase.EXTINCTION)
    for one, other in combinations(animal.cards, 2):
        assert {one.trait.name, other.trait.name} not in FORBIDDEN
        assert (one.trait, one.partner) != (other.trait, other.partner) or one.trait.name == "Fat Tissue"
    for card in animal.cards:
        assert card.trait in card.card.traits or card.rule.fixed
        assert bool(card.partner) == card.trait.pair
        if card.partner:
            partner = state.animals[card.partner]
            other_end = partner.card(card.trait, animal.name)
            assert (partner.owner, other_end.card) == (animal.owner, card.card)
            assert (card in animal.working) == (other_end in partner.working)


def shuffle_hidden(state, seat, rng):
    """Swap each card that the seat cannot see with one from the deck, or with one already swapped out."""
    pool = list(Counter(state.deck).elements())

    def swapped(card):
        if pool:
            place = rng.randrange(len(pool))
            card, pool[place] = pool[place], card
        return card

    for other in set(range(state.game.players)) - {seat}:
        state.hands[other] = tuple(map(swapped, state.hands[other]))
        state.buried[other] = tuple(map(swapped, state.buried[other]))
        for animal in state.herd(other):
            animal.face = animal.face and swapped(animal.face)
    state.deck = {card: pool.count(card) for card in state.deck}
