"""The animal that looks like any other until it is attacked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from evolution_games.evolution.animal import Animal, TraitCard
from evolution_games.evolution.attack import Attack, IgnoreOne, interrupt
from evolution_games.evolution.base.hunting import Carnivorous, can_hunt, launch
from evolution_games.evolution.changes import gain
from evolution_games.evolution.moves import DECLINE, Move, Verb
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice, Task
from evolution_games.evolution.time_to_fly.traits import TRAITS

REVEAL: Final = Verb("reveal {subject}", "Reveal your Anglerfish", "{subject}")


class Revealed(Carnivorous):
    """The one card is now both the animal and its trait."""

    label = "Anglerfish"
    fixed = True


REVEALED: Final = Revealed()


class Anglerfish(Rule):
    trait = TRAITS.find("Anglerfish")
    verbs = (REVEAL,)

    def could_guard(self, fish: Animal, prey: Animal) -> bool:
        """Whether an animal could be revealed for a prey beside it, or for itself, if it were an Anglerfish."""
        return not (fish.cards or prey.cards)

    def on_target(self, state: State, attack: Attack) -> None:
        prey = state.animals[attack.prey]
        if self.could_guard(prey, prey) and not isinstance(attack, CounterAttack):
            kin = [animal for animal in state.herd(prey.owner) if animal.place == prey.place]
            state.push(Lure(prey.owner, attack, tuple(fish.name for fish in kin if self.could_guard(fish, prey))))


@dataclass(frozen=True, slots=True)
class Lure(Choice):
    """Asked whether or not any of the `suspects` is an Anglerfish, so that the question gives nothing away."""

    attack: Attack
    suspects: tuple[str, ...]
    question = "{0.attack.hunter:piece} is attacking {0.attack.prey:piece}. Will you reveal an Anglerfish?"
    always_waits = telling = True

    def moves(self, state: State) -> Sequence[Move]:
        faces = {name: state.animals[name].face for name in self.suspects}
        fish = [name for name, face in faces.items() if face and Anglerfish.trait in face.traits]
        if self.attack.prey in fish:
            return [Move(REVEAL, self.attack.prey)]
        return [*(Move(REVEAL, name) for name in fish), DECLINE]

    def play(self, state: State, move: Move) -> None:
        if move == DECLINE:
            return
        attack, fish = interrupt(state), state.animals[move.subject]
        state.tell("{} is revealed, and the attack ends", fish, cause=Anglerfish.trait)
        card, fish.face = fish.face, None
        assert card
        gain(state, fish, TraitCard(REVEALED.trait, REVEALED, card))
        state.push(TurnOn(fish.name, attack.hunter))
        attack.end(state)


@dataclass(frozen=True, slots=True)
class CounterAttack(Attack):
    """An attack against which no Anglerfish may be revealed."""


@dataclass(frozen=True, slots=True)
class TurnOn(Task):
    """The Anglerfish turns on its attacker, if that is an animal and is still there."""

    fish: str
    attacker: str

    def run(self, state: State) -> None:
        fish, attacker = state.animals[self.fish], state.animals.get(self.attacker)
        if attacker and attacker.place == fish.place and can_hunt(state, fish):
            state.push(Retaliate(fish.owner, CounterAttack(fish.name, attacker.name)))


@dataclass(frozen=True, slots=True)
class Retaliate(IgnoreOne):
    def proceed(self, state: State, attack: Attack) -> None:
        launch(state, attack)
