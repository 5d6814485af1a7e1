"""Everything that can happen to an animal, each with the hooks that it sets off."""

from evolution_games.evolution.animal import Animal, TraitCard, animal_name
from evolution_games.evolution.cards import Card, Trait
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import Phase, State


def take_from_hand(state: State, seat: int, card: Card) -> None:
    hand = state.hands[seat]
    index = hand.index(card)
    state.hands[seat] = hand[:index] + hand[index + 1 :]


def add_animal(state: State, seat: int, face: Card, place: str) -> Animal:
    animal = Animal(animal_name(state.born), seat, face, place, state.game.plain_body)
    state.born += 1
    state.animals[animal.name] = animal
    for rule in state.game.hooks.on_change:
        rule.on_change(state, animal)
    return animal


def refit(state: State, animal: Animal) -> None:
    """Work out which of an animal's cards work, and its body. Nothing else follows until it is `update`d."""
    numb = animal.numb
    held, working, rules = [], [], []
    for card in animal.cards:
        held.append(card.trait)
        if not (numb or card.off or (card.partner and state.animals[card.partner].numb)):
            working.append(card)
            rules.append(card.rule)
    animal.working = tuple(working)
    animal.body = state.game.body(tuple(held), tuple(rules), animal.conditions)


def update(state: State, animal: Animal) -> None:
    """Draw every consequence of a change to an animal's cards or conditions."""
    refit(state, animal)
    set_food(state, animal, animal.food)
    for rule in state.game.hooks.on_change:
        rule.on_change(state, animal)


def set_food(state: State, animal: Animal, food: int) -> None:
    """Food above its need is lost."""
    body, was_fed = animal.body, animal.fed
    animal.food = min(food, body.need)
    animal.fed = food >= body.need or body.sated
    if body.on_fed and animal.fed and not was_fed and state.phase is Phase.FEEDING:
        for rule in body.on_fed:
            rule.on_fed(state, animal)


def can_eat(state: State, animal: Animal) -> bool:
    body = animal.body
    if body.fasting or (animal.fed and not body.room):
        return False
    return not (body.stops_eating and any(rule.stops_eating(state, animal) for rule in body.stops_eating))


def receive(state: State, animal: Animal, tokens: int, source: str | None = None) -> None:
    """Give an animal food, which is red if it has a `source`, and set off its pair cards."""
    for rule in animal.body.on_receive:
        rule.on_receive(state, animal, source)
    swallow(state, animal, tokens)


def swallow(state: State, animal: Animal, tokens: int) -> None:
    """Food meets the need first, and is then stored while there is room."""
    room = animal.body.room
    for _ in range(min(room, animal.food + tokens - animal.body.need)) if room else ():
        store = next(card for card in reversed(animal.working) if card.rule.when_full)
        assert store.rule.when_full
        swap_card(state, animal, store, store._replace(rule=store.rule.when_full))
        state.tell("{} stores 1 as fat", animal, cause=store.trait)
    set_food(state, animal, animal.food + tokens)


def swap_card(state: State, animal: Animal, old: TraitCard, new: TraitCard) -> None:
    """Change one of an animal's cards where it lies."""
    animal.cards = tuple([new if card is old else card for card in animal.cards])
    refit(state, animal)


def is_ready(state: State, animal: Animal, trait: Trait) -> bool:
    """Whether a trait that works once a round has yet to be used."""
    return animal.card(trait).used != state.round


def use(
    state: State, animal: Animal, trait: Trait, partner: str = "", *, becomes: Rule | None = None, note: object = None
) -> None:
    """Mark a card as used in this round, and perhaps change its rule or leave a note on it."""
    card = animal.card(trait, partner)
    swap_card(state, animal, card, card._replace(used=state.round, rule=becomes or card.rule, note=note))


def gain(state: State, animal: Animal, card: TraitCard) -> None:
    animal.cards += (card,)
    update(state, animal)
    card.rule.on_gain(state, animal)


def detach(animal: Animal, card: TraitCard) -> None:
    """Lift a card off one animal, which then needs an `update`."""
    animal.cards = tuple([other for other in animal.cards if other is not card])


def discard(state: State, animal: Animal, card: TraitCard) -> None:
    """Lose a trait. A pair card leaves both of its animals."""
    detach(animal, card)
    _throw_away(state, animal, card)
    card.rule.on_loss(state, animal)
    update(state, animal)


def afflict(state: State, animal: Animal, condition: Rule) -> None:
    if condition not in animal.conditions:
        animal.conditions += (condition,)
        update_with_partners(state, animal)


def update_with_partners(state: State, animal: Animal) -> None:
    """A pair card that is off for one animal is off for both."""
    update(state, animal)
    for card in animal.cards:
        if card.partner:
            update(state, state.animals[card.partner])


def bury(state: State, animal: Animal) -> None:
    """Discard an animal's own card, face down."""
    if animal.face:
        state.buried[animal.owner] += (animal.face,)
        animal.face = None


def die(state: State, animal: Animal, *, eaten: bool = False) -> None:
    for rule in state.game.hooks.on_death:
        rule.on_death(state, animal)
    bury(state, animal)
    if eaten and any(rule.leaves_remains(state, animal) for rule in animal.body.leaves_remains):
        return
    for card in animal.cards:
        if not (card in animal.working and card.rule.outlasts(state, animal, card)):
            _throw_away(state, animal, card)
    del state.animals[animal.name]


def _throw_away(state: State, animal: Animal, card: TraitCard) -> None:
    state.shown[animal.owner] += (card.card,)
    if card.partner:
        partner = state.animals[card.partner]
        detach(partner, partner.card(card.trait, animal.name))
        update(state, partner)
