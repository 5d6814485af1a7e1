"""What an animal can do once it has been attacked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final

from evolution_games.evolution.animal import Animal
from evolution_games.evolution.attack import Attack, CardOf
from evolution_games.evolution.base.traits import TRAITS
from evolution_games.evolution.changes import discard, is_ready, use
from evolution_games.evolution.moves import Move, Verb
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Chance, dice

RUN: Final = Verb("run", "Run: it escapes on 4, 5 or 6", obliges=True)
MIMIC: Final = Verb("turn the attack on {target}", "Mimicry: turn the attack", "on {target:full}", obliges=True)
DROP: Final = Verb("drop {trait}, card {number} of {subject}", "Tail Loss: give up a trait and live", "{held}")

ESCAPES_FROM: Final = 4


class Running(Rule):
    trait = TRAITS.find("Running")
    verbs = (RUN,)

    def defences(self, state: State, attack: Attack, prey: Animal) -> Iterable[Move]:
        return () if CardOf(prey.name, self.trait) in attack.tried else (Move(RUN),)

    def defend(self, state: State, attack: Attack, move: Move) -> None:
        state.push(Chase(attack))


@dataclass(frozen=True, slots=True)
class Chase(Chance):
    attack: Attack

    def odds(self, state: State) -> Sequence[tuple[Move, float]]:
        return dice(1)

    def play(self, state: State, move: Move) -> None:
        attack, prey = self.attack, state.animals[self.attack.prey]
        if move.number >= ESCAPES_FROM:
            state.tell("{} rolls {} and escapes", prey, move.number, cause=Running.trait)
            attack.end(state)
        else:
            state.tell("{} rolls {} and is caught", prey, move.number, cause=Running.trait)
            replace(attack, tried=attack.tried | {CardOf(prey.name, Running.trait)}).go_on(state)


class Mimicry(Rule):
    trait = TRAITS.find("Mimicry")
    verbs = (MIMIC,)

    def defences(self, state: State, attack: Attack, prey: Animal) -> Iterable[Move]:
        if not is_ready(state, prey, self.trait):
            return ()
        kin = [a.name for a in state.neighbours(prey) if a.owner == prey.owner and a.name != attack.hunter]
        return [Move(MIMIC, target=name) for name in kin if replace(attack, prey=name).is_open(state)]

    def defend(self, state: State, attack: Attack, move: Move) -> None:
        mimic = state.animals[attack.prey]
        state.tell("{} turns the attack on {}", mimic, move.target, cause=self.trait)
        use(state, mimic, self.trait)
        replace(attack, prey=move.target).begin(state)


class TailLoss(Rule):
    trait = TRAITS.find("Tail Loss")
    verbs = (DROP,)

    def defences(self, state: State, attack: Attack, prey: Animal) -> Iterable[Move]:
        cards = state.animals[prey.name].loose_cards()
        return [Move(DROP, prey.name, trait=card.trait, number=number) for number, card in cards.items()]

    def defend(self, state: State, attack: Attack, move: Move) -> None:
        prey = state.animals[attack.prey]
        state.tell("{} gives up {} and lives; {:piece} gets 1 food", prey, move.trait, attack.hunter, cause=self.trait)
        attack.end(state)
        attack.reward(state, 1)
        discard(state, prey, prey.cards[move.number - 1])


class Poisoned(Rule):
    label = "poisoned"
    dooms = fleeting = True


POISONED: Final = Poisoned()


class Poisonous(Rule):
    trait = TRAITS.find("Poisonous")

    def on_eaten(self, state: State, attack: Attack) -> None:
        state.tell("{:piece} is poisoned", attack.hunter, cause=self.trait)
        attack.harm(state, POISONED)
