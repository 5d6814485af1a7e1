"""Taking food from plants. The Ocean, which has none, keeps its bank."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from evolution_games.evolution.animal import Animal, TraitCard
from evolution_games.evolution.cards import Trait
from evolution_games.evolution.changes import can_eat, gain, is_ready, receive, swallow, use
from evolution_games.evolution.food import BANK, Larder
from evolution_games.evolution.moves import Move, Verb
from evolution_games.evolution.plants.carnivorous import Strike, would_strike
from evolution_games.evolution.plants.garden import Garden, Plant
from evolution_games.evolution.plants.rules import PlantRule
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Task
from evolution_games.evolution.time_to_fly import hunting
from evolution_games.evolution.time_to_fly.traits import INTELLECT

_TAKE: Final = ("Feed, spending Intellect", "{subject:full}", "from {target:full}")
OUTWIT: Final = Verb("outwit {trait}, card {number} of {target}, with {subject}", *_TAKE, "ignoring {trait}")
DODGE: Final = Verb("dodge {target} with {subject}", *_TAKE, "ignoring its strike")
TIE: Final = Verb(
    "play {card} as {trait} on {subject} and {target}",
    "{card}",
    "as {trait} (it feeds from just one plant, whatever would keep it off)",
    "on {subject:full}",
    "tied to {target:full}",
)


class PlantLarder(Larder):
    def has_bank(self, place: str, homes: Sequence[str]) -> bool:
        return place not in homes

    def stock(self, state: State, place: str) -> int:
        return state.banks[place] + sum(plant.tokens for plant in state.part(Garden).at(place))

    def suits(self, state: State, animal: Animal) -> bool:
        return bool(self.sources(state, animal)) if animal.place in state.game.homes else not tied_to(animal)

    def sources(self, state: State, animal: Animal) -> Sequence[str]:
        plants = [plant for plant in state.part(Garden).at(animal.place) if plant.tokens]
        if tie := tied_to(animal):
            return [plant.name for plant in plants if plant.name == tie]
        return [*super().sources(state, animal), *(plant.name for plant in plants if _admits(plant, animal))]

    def pastures(self, state: State, animal: Animal) -> Sequence[str]:
        plants = state.part(Garden).at(animal.place)
        browsed = [plant.name for plant in plants if plant.tokens and (animal.name, plant.name) in state.spent]
        return [*super().pastures(state, animal), *browsed]

    def remove(self, state: State, animal: Animal, source: str) -> None:
        if source == BANK:
            super().remove(state, animal, source)
        else:
            state.part(Garden).plants[source].tokens -= 1

    def take(self, state: State, animal: Animal, source: str) -> None:
        if source == BANK:
            super().take(state, animal, source)
        else:
            tied = bool(tied_to(animal))
            _approach(state, Browse(animal.name, source, immune=tied), dodges=tied)


def _admits(plant: Plant, animal: Animal, ignoring: PlantRule | None = None) -> bool:
    if animal.body.hunts and not plant.has_fruit:
        return False
    return all(card.rule is ignoring or card.rule.admits(animal) for card in plant.cards)


@dataclass(frozen=True, slots=True)
class Browse(Task):
    """An animal takes its token from a plant, if it is still there to do so. One that is `immune` is not drugged."""

    taker: str
    plant: str
    immune: bool = False

    def run(self, state: State) -> None:
        animal, plant = state.animals.get(self.taker), state.part(Garden).plants[self.plant]
        if not (animal and animal.place == plant.place and can_eat(state, animal)):
            return
        rules = [card.rule for card in plant.cards if not (self.immune and card.rule.drugs)]
        plant.tokens -= 1
        state.tell("{} takes food from {}, leaving {}", animal, plant, plant.tokens)
        state.spent |= {(animal.name, plant.name)}
        food = 1 + sum(rule.bonus for rule in rules)
        if any(rule.drugs for rule in rules):
            swallow(state, animal, food)
        else:
            receive(state, animal, food, plant.name)
        for rule in rules:
            rule.on_take(state, animal)


def _approach(state: State, take: Browse, *, dodges: bool) -> None:
    state.push(take)
    if not dodges:
        state.push(Strike(take.plant, take.taker))
    for rule in state.game.hooks.before_take:
        rule.before_take(state, state.animals[take.taker])


class Specialization(Rule):
    """With Plants it gives no food, but ties its animal to the plant named in the card's note."""

    verbs = (TIE,)
    label = "tied to {}"

    def __init__(self, trait: Trait) -> None:
        super().__init__()
        self.trait = trait

    def plays(self, state: State, seat: int) -> Sequence[Move]:
        herd = [animal for animal in state.herd(seat) if self.trait not in animal.body.barred]
        return [Move(TIE, animal.name, plant.name) for animal in herd for plant in state.part(Garden).at(animal.place)]

    def play(self, state: State, move: Move) -> None:
        assert move.card
        animal = state.animals[move.subject]
        state.tell("{} will feed only from {}", animal, move.target, cause=self.trait)
        gain(state, animal, TraitCard(self.trait, self, move.card, note=move.target))


def tied_to(animal: Animal) -> object:
    """The name of the one plant that it may take from, if it has one."""
    return next((card.note for card in animal.working if isinstance(card.rule, Specialization)), None)


class Intellect(hunting.Intellect):
    """It may be spent on a take instead of an attack. Nobody is obliged to."""

    verbs = (*hunting.Intellect.verbs, OUTWIT, DODGE)

    def main_actions(self, state: State, animal: Animal) -> Iterator[Move]:
        if tied_to(animal) or not (is_ready(state, animal, INTELLECT) and can_eat(state, animal)):
            return
        for plant in state.part(Garden).at(animal.place):
            if plant.tokens and would_strike(plant, animal) and _admits(plant, animal):
                yield Move(DODGE, animal.name, plant.name)
            for number, (rule, *_) in enumerate(plant.cards, start=1):
                if plant.tokens and (rule.drugs or not rule.admits(animal)) and _admits(plant, animal, rule):
                    yield Move(OUTWIT, animal.name, plant.name, trait=rule.trait, number=number)

    def act(self, state: State, move: Move) -> None:
        animal, plant = state.animals[move.subject], state.part(Garden).plants[move.target]
        state.tell("{} ignores the {} of {}", animal, move.trait or "strike", plant, cause=INTELLECT)
        use(state, animal, INTELLECT)
        immune = move.verb is OUTWIT and plant.cards[move.number - 1].rule.drugs
        _approach(state, Browse(animal.name, plant.name, immune), dodges=move.verb is DODGE)
