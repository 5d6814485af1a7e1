"""How the rest of a round is likely to go: who will be eaten, and who will get the food."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.attack import KILL_FOOD, targets
from evolution_games.evolution.base.diet import Grazing, Hibernation
from evolution_games.evolution.base.hunting import can_hunt
from evolution_games.evolution.base.pairs import Communication, Cooperation, Guarded
from evolution_games.evolution.feeding import RestOfTurn, Turn
from evolution_games.evolution.food import Supply
from evolution_games.evolution.judge.profile import Profile
from evolution_games.evolution.state import Phase, State
from evolution_games.evolution.steps import dice

THREAT_IN_DEVELOPMENT: Final = 0.43
THREAT_IN_FEEDING: Final = 0.78
"""The chance that a Carnivore will get at the prey that it could attack now."""
UNDONE: Final = 0.97
"""What is left of a plan that has yet to be carried out, so that doing it is always better than waiting."""
FAT: Final = 0.5
REST: Final = 0.8
"""What a stored token, and an unused Hibernation, are worth to later rounds."""


@dataclass(slots=True)
class Prospect:
    """One animal's outlook.

    Attributes:
        stake: What it is worth if it lives through the round.
        lack: The red tokens that it must still get.
        safe, feeds: The chances that it is not killed, and that it is fed.
        spare, savings: The further tokens that it could use, and what they would save for later rounds.
    """

    animal: Animal
    profile: Profile
    stake: float
    lack: float
    safe: float
    feeds: float = 1
    spare: float = 0
    savings: float = 0


@dataclass(slots=True)
class Diner:
    """One seat in one place. `calls` are its Communication cards, and `appetite` all that it would take."""

    prospects: list[Prospect]
    groups: list[list[Prospect]]
    appetite: float = 0
    calls: float = 0
    grazers: int = 0


def forecast(state: State, prospects: dict[str, Prospect], future: float) -> None:
    """Fill in the prospects. `future`, from 0 to 1, is how much later rounds matter."""
    _hunt(state, prospects)
    places: dict[str, dict[int, Diner]] = {}
    for prospect in prospects.values():
        animal = prospect.animal
        if (prospect.lack or animal.body.room or animal.body.free_actions) and not animal.body.lifeless:
            diners = places.setdefault(animal.place, {})
            if animal.owner not in diners:
                diners[animal.owner] = Diner([], [])
            diners[animal.owner].prospects.append(prospect)
    order = state.clockwise(_next_to_feed(state))
    for place, diners in places.items():
        queue = [diners[seat] for seat in order if seat in diners]
        for diner in queue:
            _lay_table(state, diner, future)
        odds = _stock_odds(state, place)
        for diner in queue:
            _share_out(diner, queue, odds)
    for prospect in prospects.values():
        if prospect.lack and prospect.animal.body.stops_eating:
            for card in prospect.animal.working:
                if isinstance(card.rule, Guarded):
                    prospect.feeds *= UNDONE * prospects[card.partner].feeds


def _hunt(state: State, prospects: dict[str, Prospect]) -> None:
    """Each Carnivore goes for the rival's animal that it can hurt most."""
    threat = THREAT_IN_FEEDING if state.phase is Phase.FEEDING else THREAT_IN_DEVELOPMENT
    for hunter in prospects.values():
        animal = hunter.animal
        if not (animal.body.hunts and can_hunt(state, animal)):
            continue
        rivals = [prospects[prey.name] for prey in targets(state, animal) if prey.owner != animal.owner]
        if rivals:
            prey = max(rivals, key=lambda prey: (prey.stake + hunter.stake) * prey.safe * prey.profile.catch)
            success = threat * prey.profile.catch * prey.safe * hunter.safe
            prey.safe -= success
            hunter.lack = max(0, hunter.lack - KILL_FOOD * success)
            for card in animal.working:
                if card.trait is Cooperation.trait:
                    prospects[card.partner].lack = max(0, prospects[card.partner].lack - success)


def _next_to_feed(state: State) -> int:
    step = state.pending[-1]
    if isinstance(step, RestOfTurn):
        return (step.seat + step.had_main) % state.game.players
    return step.seat if isinstance(step, Turn) else state.first


def _lay_table(state: State, diner: Diner, future: float) -> None:
    """Take reserves off each lack, and group the animals that Cooperation feeds together."""
    groups: dict[str, list[Prospect]] = {}
    for prospect in diner.prospects:
        animal = prospect.animal
        diner.grazers += Grazing.trait in animal.body.traits
        if animal.body.fasting:
            if prospect.lack:
                prospect.feeds = UNDONE if prospect.lack <= animal.body.fat else 0
            continue
        _draw_on_reserves(state, prospect, future)
        if not (prospect.lack or prospect.spare):
            continue
        if not state.game.larder.suits(state, animal):
            prospect.feeds *= max(0, 1 - prospect.lack)
            continue
        group = None
        for card in animal.working if animal.body.on_receive else ():
            if card.trait is Cooperation.trait:
                group = groups.get(card.partner, group)
            elif card.trait is Communication.trait:
                diner.calls += card.partner in groups
        if group is None:
            diner.groups.append(group := [])
        group.append(prospect)
        groups[animal.name] = group
    for group in diner.groups:
        diner.appetite += max([(prospect.lack + prospect.spare) * prospect.safe for prospect in group])


def _draw_on_reserves(state: State, prospect: Prospect, future: float) -> None:
    animal, lack = prospect.animal, prospect.lack
    body = animal.body
    burnt = 0.0
    if lack:
        if Hibernation.trait in body.traits and Hibernation.is_rested(state, animal):
            prospect.lack, prospect.spare, prospect.savings, prospect.feeds = 0, lack, REST * future, UNDONE
            prospect.stake += FAT * future * body.fat
            return
        lack = max(1 - UNDONE, lack - prospect.profile.forage)
        if burnt := min(body.fat, lack):
            prospect.feeds = UNDONE
        prospect.lack = lack - burnt
        prospect.stake -= FAT * future * burnt
    prospect.spare = burnt + body.room
    prospect.savings = FAT * future * prospect.spare * UNDONE


def _stock_odds(state: State, place: str) -> Sequence[float]:
    """The chance that a place has at least 0, 1, 2... tokens."""
    supply = state.game.supplies.get(place)
    if supply is None or state.phase is Phase.FEEDING:
        supply = Supply(0, state.game.larder.stock(state, place))
    return _at_least(supply)


@cache
def _at_least(supply: Supply) -> list[float]:
    totals = [(roll.number + supply.extra, chance) for roll, chance in dice(supply.dice)]
    return [sum(chance for total, chance in totals if total >= least) for least in range(totals[-1][0] + 1)]


def _share_out(diner: Diner, queue: list[Diner], odds: Sequence[float]) -> None:
    """A seat feeds first the animals that are worth most for what they lack, and then fills its reserves."""
    if not diner.groups:
        return
    gets = _token_odds(diner, queue, odds)
    if len(diner.groups) > 1:
        diner.groups.sort(key=_cost_for_worth)
    taken = 0.0
    for group in diner.groups:
        cost = 0.0
        for prospect in group:
            if prospect.lack:
                chance = _between(gets, taken + prospect.lack)
                prospect.feeds *= chance
                cost = max(cost, prospect.lack * min(prospect.safe, 3 * chance))
        taken += cost
    for group in diner.groups:
        for prospect in group:
            if prospect.savings:
                prospect.stake += prospect.savings * _between(gets, taken + (prospect.spare + 1) / 2)
                taken += prospect.spare / len(group)


def _cost_for_worth(group: list[Prospect]) -> float:
    cost, worth = 0.0, 0.01
    for prospect in group:
        cost = max(cost, prospect.lack)
        worth += abs(prospect.stake) * prospect.safe
    return cost / worth


def _token_odds(diner: Diner, queue: list[Diner], odds: Sequence[float]) -> list[float]:
    """The chance that a seat gets at least 0, 1, 2... tokens, when the seats take them in turn."""
    gets = [1.0]
    for tokens in range(1, int(diner.appetite) + 3):
        turns, gone = max(1, tokens - diner.calls), float(tokens)
        for other in queue:
            if other is diner:
                turns -= 1
            elif turns:
                gone += min(other.appetite, turns + other.calls) + other.grazers * turns
        gets.append(_between(odds, gone))
        if not gets[-1]:
            break
    return gets


def _between(chances: Sequence[float], count: float) -> float:
    """A chance from a table, for a count that need not be whole. Past the table's end it is 0."""
    whole = int(count)
    if whole >= len(chances):
        return 0
    above = chances[whole + 1] if whole + 1 < len(chances) else 0
    return chances[whole] + (above - chances[whole]) * (count - whole)
