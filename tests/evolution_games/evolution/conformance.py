"""What the conformance suite needs to know of Evolution."""

from collections import Counter
from itertools import combinations

from evolution_games.evolution.state import Phase

SETUPS = [(3, {"restock": "no-animals"}), *((players, {}) for players in range(4, 9))]

EXTRA_NEED = {"Carnivorous": 1, "High Body Weight": 1, "Parasite": 2}
FORBIDDEN = [{"Carnivorous", "Scavenger"}]


def check(game, state):
    assert Counter(every_card(state)) == game.deck
    assert sum(state.deck.values()) == state.deck_size
    assert min(*state.deck.values(), *state.banks.values()) >= 0
    for animal in state.animals.values():
        check_animal(state, animal)


def every_card(state):
    cards = list(Counter(state.deck).elements())
    for pile in (*state.hands, *state.buried, *state.shown):
        cards += pile
    for animal in state.animals.values():
        cards += [animal.face] if animal.face else []
        cards += [held.card for held in animal.cards if held.partner < animal.name]  # a pair card only once
    return cards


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
