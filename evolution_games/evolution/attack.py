"""An attack, from the choice of a target to its escape or its death."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple, Self

from evolution_games.evolution.animal import NEVER, Animal, TraitCard
from evolution_games.evolution.cards import Trait
from evolution_games.evolution.changes import afflict, die, receive, refit, swap_card
from evolution_games.evolution.moves import DECLINE, Move, Verb
from evolution_games.evolution.rule import Rule
from evolution_games.evolution.state import State
from evolution_games.evolution.steps import Choice

KILL_FOOD: Final = 2
GIVE_UP: Final = Move(Verb("give up", "Let it be eaten"))
IGNORE: Final = Verb("ignore {trait}, card {number} of {subject}", "Ignore {held}")


class CardOf(NamedTuple):
    """Names a card on an animal."""

    animal: str
    trait: Trait
    partner: str = ""


@dataclass(frozen=True, slots=True)
class Attack:
    """An attack in progress. The hunter is an animal, unless a subclass has something else stand in for one.

    Attributes:
        ignored: The cards that do nothing against this attack.
        tried: The defences that work once in an attack, and have failed.
        met: The rules, of every target so far, that have something to do afterwards.
    """

    hunter: str
    prey: str
    ignored: frozenset[CardOf] = frozenset()
    tried: frozenset[CardOf] = frozenset()
    met: tuple[tuple[str, Rule], ...] = ()

    def attacker(self, state: State) -> Animal:
        return state.animals[self.hunter]

    def reward(self, state: State, tokens: int) -> None:
        receive(state, self.attacker(state), tokens)

    def harm(self, state: State, condition: Rule) -> None:
        afflict(state, self.attacker(state), condition)

    def refund(self, state: State) -> None:
        """Let the hunter attack again in this round."""
        hunter = self.attacker(state)
        card = next(card for card in hunter.cards if card.rule.hunts)
        swap_card(state, hunter, card, card._replace(used=NEVER))

    def ignoring(self, card: TraitCard) -> Self:
        """The same attack, against which one more of the prey's cards does nothing."""
        return replace(self, ignored=self.ignored | {CardOf(self.prey, card.trait, card.partner)})

    def quarry(self, state: State) -> Animal:
        """The prey as this attack finds it: where a card is ignored, a copy with that card switched off."""
        prey = state.animals[self.prey]
        if self.ignored:
            prey = prey.copy()
            prey.cards = tuple(
                card._replace(off=True) if (prey.name, card.trait, card.partner) in self.ignored else card
                for card in prey.cards
            )
            refit(state, prey)
        return prey

    def is_open(self, state: State) -> bool:
        """Whether no trait forbids it."""
        hunter = self.attacker(state)
        return not (_spares(hunter, state.animals[self.prey]) or _shielded(state, self.quarry(state), hunter))

    def is_possible(self, state: State) -> bool:
        """Whether it is open, or the hunter has a way to open it."""
        return self.is_open(state) or any(rule.overcomes(state, self) for rule in self.attacker(state).body.overcomes)

    def begin(self, state: State) -> None:
        """Fall on the prey, whether it is the first target or a new one."""
        prey, attack = state.animals[self.prey], self
        if prey.body.after_attack:
            attack = replace(self, met=self.met + tuple((prey.name, rule) for rule in prey.body.after_attack))
        attack.go_on(state)
        for rule in state.game.hooks.on_target:
            rule.on_target(state, attack)

    def go_on(self, state: State) -> None:
        """Have the prey's owner choose its next defence."""
        state.pending.append(Defence(state.animals[self.prey].owner, self))

    def end(self, state: State) -> None:
        """Queue what follows the attack. Call it before feeding the hunter, so that its chain comes first."""
        for prey, rule in dict.fromkeys(self.met):
            if step := rule.after_attack(self, prey):
                state.push(step)

    def kill(self, state: State) -> None:
        hunter, prey, last_blows = self.attacker(state), state.animals[self.prey], self.quarry(state).body.on_eaten
        state.tell("{:piece} eats {} and gets {} food", self.hunter, prey, KILL_FOOD)
        for rule in state.game.hooks.on_kill:
            rule.on_kill(state, hunter)
        self.end(state)
        die(state, prey, eaten=True)
        for rule in last_blows:
            rule.on_eaten(state, self)
        self.reward(state, KILL_FOOD)


@dataclass(frozen=True, slots=True)
class Defence(Choice):
    """The prey's owner uses one defence, or gives the prey up."""

    attack: Attack
    question = "{0.attack.hunter:piece} is attacking {0.attack.prey:piece}. What will you do?"

    def moves(self, state: State) -> Sequence[Move]:
        prey = self.attack.quarry(state)
        moves = [move for rule in prey.body.defences for move in rule.defences(state, self.attack, prey)]
        return moves if any(move.verb.obliges for move in moves) else [*moves, GIVE_UP]

    def play(self, state: State, move: Move) -> None:
        if move == GIVE_UP:
            self.attack.kill(state)
        else:
            state.game.performers[move.verb].defend(state, self.attack, move)


@dataclass(frozen=True, slots=True)
class IgnoreOne(Choice):
    """A seat names one of the prey's traits for an attack to ignore. If the prey is still shielded, that is all."""

    attack: Attack
    question = "{0.attack.hunter:piece} goes for {0.attack.prey:piece}. Which trait does it ignore?"

    def moves(self, state: State) -> Sequence[Move]:
        prey = state.animals[self.attack.prey]
        return ignore_moves(prey, prey.working) or [DECLINE]

    def play(self, state: State, move: Move) -> None:
        attack, prey = self.attack, state.animals[self.attack.prey]
        if move != DECLINE:
            state.tell("{:piece} ignores the {} of {}", attack.hunter, move.trait, prey)
            attack = attack.ignoring(prey.cards[move.number - 1])
        if attack.is_open(state):
            self.proceed(state, attack)
        else:
            state.tell("{} is still out of its reach", prey)

    def proceed(self, state: State, attack: Attack) -> None:
        raise NotImplementedError


def ignore_moves(prey: Animal, cards: Iterable[TraitCard]) -> list[Move]:
    """A move that names each of these cards of the prey's. Of like cards, only one."""
    unlike = {(card.trait, card.partner): card for card in cards}.values()
    return [Move(IGNORE, prey.name, trait=card.trait, number=prey.cards.index(card) + 1) for card in unlike]


def interrupt(state: State) -> Attack:
    """Take the attack that is waiting for a defence off the stack, to end it."""
    defence = state.pending.pop()
    assert isinstance(defence, Defence)
    return defence.attack


def amend(state: State, attack: Attack) -> None:
    """Change the attack that is waiting for a defence."""
    state.pending[:] = [replace(step, attack=attack) if isinstance(step, Defence) else step for step in state.pending]


def targets(state: State, hunter: Animal) -> list[Animal]:
    """The animals that a hunter may choose to attack."""
    if hunter.body.overcomes:
        return [prey for prey in state.neighbours(hunter) if Attack(hunter.name, prey.name).is_possible(state)]
    return [
        prey
        for prey in state.neighbours(hunter)
        if not (
            (prey.body.shields and _shielded(state, prey, hunter)) or (hunter.body.spares and _spares(hunter, prey))
        )
    ]


def _shielded(state: State, prey: Animal, hunter: Animal) -> bool:
    for rule in prey.body.shields:  # noqa: SIM110 - `any` costs twice as much, and this is the judge's inner loop
        if rule.shields(state, prey, hunter):
            return True
    return False


def _spares(hunter: Animal, prey: Animal) -> bool:
    return any(rule.spares(hunter, prey) for rule in hunter.body.spares)
