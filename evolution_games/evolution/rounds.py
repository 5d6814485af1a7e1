"""The order of a round, extinction and the deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from evolution_games.evolution.cards import Card
from evolution_games.evolution.changes import die, update_with_partners
from evolution_games.evolution.development import ask_next
from evolution_games.evolution.feeding import Turn
from evolution_games.evolution.food import Fill
from evolution_games.evolution.rule import Moment, Rule
from evolution_games.evolution.state import Phase, State
from evolution_games.evolution.steps import Step, Task, TopCard


def scheduled(rules: Iterable[Rule], moment: Moment) -> list[Step]:
    """The steps that rules add at a moment."""
    return [step for rule in rules for when, step in rule.schedule if when is moment]


def agenda(rules: Sequence[Rule], banks: Iterable[str]) -> tuple[Step, ...]:
    """All that follows development in a round, in order."""
    return (
        StartFood(),
        *scheduled(rules, Moment.BEFORE_FOOD),
        *map(Fill, banks),
        *scheduled(rules, Moment.AFTER_FOOD),
        StartFeeding(),
        Extinction(),
        *scheduled(rules, Moment.AFTER_DEATHS),
        Deal(),
        *scheduled(rules, Moment.AFTER_DEAL),
        Recovery(),
        *scheduled(rules, Moment.BETWEEN_ROUNDS),
        StartRound(),
    )


@dataclass(frozen=True, slots=True)
class StartRound(Task):
    def run(self, state: State) -> None:
        state.first = (state.first + 1) % state.game.players if state.round else 0
        state.round += 1
        state.last = not state.deck_size
        state.phase = Phase.DEVELOPMENT
        state.tell("# Round {}{}: development", state.round, ", the last" if state.last else "")
        state.push(*state.game.agenda)
        ask_next(state, state.first, frozenset())


@dataclass(frozen=True, slots=True)
class StartFood(Task):
    def run(self, state: State) -> None:
        state.phase = Phase.FOOD
        state.tell("# Round {}: feeding", state.round)


@dataclass(frozen=True, slots=True)
class StartFeeding(Task):
    def run(self, state: State) -> None:
        state.phase = Phase.FEEDING
        state.push(Turn(state.first))


@dataclass(frozen=True, slots=True)
class Extinction(Task):
    """The dead are named first, so that no death saves or dooms another animal."""

    def run(self, state: State) -> None:
        state.phase = Phase.EXTINCTION
        state.banks = dict.fromkeys(state.banks, 0)
        state.tell("# Round {}: extinction", state.round)
        dead = [animal for animal in state.animals.values() if not animal.fed or animal.body.doomed]
        for animal in dead:
            state.tell("{} dies of {}", animal, "poison" if animal.body.doomed else "hunger")
        for animal in dead:
            die(state, animal)


@dataclass(frozen=True, slots=True)
class Deal(Task):
    """After the last round the game ends here instead."""

    def run(self, state: State) -> None:
        if state.last:
            state.pending.clear()
            return
        due = {}
        for seat in reversed(state.clockwise(state.first)):
            herd = state.herd(seat)
            if herd or (state.hands[seat] and state.game.restock_needs_empty_hand):
                due[seat] = 1 + len([animal for animal in herd if not animal.body.barren])
            else:
                due[seat] = state.game.hand_size
                for rule in state.game.hooks.on_restock:
                    rule.on_restock(state, seat)
        deal(state, due)


def deal(state: State, due: dict[int, int]) -> None:
    """One card at a time, clockwise from the first player, while the deck lasts."""
    seats = state.clockwise(state.first)
    order = [seat for lap in range(max(due.values())) for seat in seats if due[seat] > lap][: state.deck_size]
    for seat in seats:
        state.tell("{:seat} is dealt {:card}", seat, order.count(seat))
    draws = [Draw(seat) for seat in range(len(seats))]
    state.push(*[draws[seat] for seat in order])


@dataclass(frozen=True, slots=True)
class Draw(TopCard):
    to: int

    def place(self, state: State, card: Card) -> None:
        state.hands[self.to] += (card,)


@dataclass(frozen=True, slots=True)
class Recovery(Task):
    """Food is cleared, and all that lasts for a round ends."""

    def run(self, state: State) -> None:
        fresh = state.game.rules
        for animal in state.animals.values():
            animal.food, animal.fed = 0, animal.body.sated
            if animal.body.fleeting:
                ended = [condition for condition in animal.conditions if condition.fleeting]
                animal.conditions = tuple(condition for condition in animal.conditions if not condition.fleeting)
                animal.cards = tuple(c._replace(rule=fresh[c.trait]) if c.rule.fleeting else c for c in animal.cards)
                update_with_partners(state, animal)
                for condition in ended:
                    condition.on_loss(state, animal)
