"""The hooks through which the engine calls traits, without knowing any of them by name."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from evolution_games.evolution.cards import Trait
from evolution_games.evolution.moves import Move, Verb
from evolution_games.evolution.steps import Step

if TYPE_CHECKING:
    from evolution_games.evolution.animal import Animal, TraitCard
    from evolution_games.evolution.attack import Attack
    from evolution_games.evolution.state import State


class Moment(Enum):
    """The points in a game at which a rule may add a step."""

    SET_UP = auto()
    BEFORE_FOOD = auto()
    AFTER_FOOD = auto()
    AFTER_DEATHS = auto()
    AFTER_DEAL = auto()
    BETWEEN_ROUNDS = auto()


class Rule:
    """One small piece of behaviour, which overrides only the hooks that it needs.

    Most rules are a trait's. A card that changes, as a Fat Tissue does when it fills, swaps its rule for another. A
    rule can also be a *condition*, which lies on an animal without a card (poisoned), or belong to the table alone.
    """

    trait: Trait
    verbs: tuple[Verb, ...] = ()
    """The moves that it brings to the game. Those made in a feeding turn or in defence come to `act` or `defend`."""
    schedule: ClassVar[tuple[tuple[Moment, Step], ...]] = ()
    label: ClassVar[str] = ""
    """How a condition, or a card that has changed, is shown. ``{}`` stands for the card's note."""
    fleeting: ClassVar[bool] = False
    """At the end of the round the condition ends, or the card changes back."""
    fixed: ClassVar[bool] = False
    """No trait can discard or move the card."""
    other_end: ClassVar["Rule | None"] = None
    """The rule for the second animal of a pair, where it differs from the first's."""
    when_full: ClassVar["Rule | None"] = None
    """What the card becomes when it stores a token, if it can store one."""

    # What it makes of the animal that has it.

    fat: ClassVar[int] = 0
    hunts: ClassVar[bool] = False
    sates: ClassVar[bool] = False
    """It counts as fed."""
    fasts: ClassVar[bool] = False
    """It cannot eat."""
    dooms: ClassVar[bool] = False
    """It dies in extinction."""
    numbs: ClassVar[bool] = False
    """All its traits are switched off."""
    barren: ClassVar[bool] = False
    """It earns no card in the deal."""
    lifeless: ClassVar[bool] = False
    """It is not an animal, only the traits that one has left."""

    def __init__(self) -> None:
        self.hooks = [name for name in Hooks.__annotations__ if getattr(type(self), name) is not getattr(Rule, name)]

    def __repr__(self) -> str:
        return type(self).__name__

    # Called on the rule of one card.

    def plays(self, state: "State", seat: int) -> Sequence[Move] | None:
        """The ways to play the trait, if they are not the usual ones. The moves leave out the card."""
        return None

    def play(self, state: "State", move: Move) -> None:
        """Carry out one of `plays`."""

    def act(self, state: "State", move: Move) -> None:
        """Carry out one of its actions in a feeding turn."""

    def defend(self, state: "State", attack: "Attack", move: Move) -> None:
        """Carry out one of its `defences`, and then end the attack or let it go on."""

    def on_gain(self, state: "State", animal: "Animal") -> None:
        """The card has arrived on an animal."""

    def on_loss(self, state: "State", animal: "Animal") -> None:
        """The card has left an animal, or the condition has ended."""

    def outlasts(self, state: "State", animal: "Animal", card: "TraitCard") -> bool:
        """The card's animal has died. True if the card has gone somewhere other than the discard pile."""
        return False

    # Called on the working traits and the conditions of one animal.

    def main_actions(self, state: "State", animal: "Animal") -> Iterable[Move]:
        return ()

    def free_actions(self, state: "State", animal: "Animal") -> Iterable[Move]:
        return ()

    def stops_eating(self, state: "State", animal: "Animal") -> bool:
        return False

    def on_receive(self, state: "State", animal: "Animal", source: str | None) -> None:
        """It has received food: red from `source`, or else blue."""

    def on_fed(self, state: "State", animal: "Animal") -> None:
        """It was hungry, and is now fed."""

    def shields(self, state: "State", prey: "Animal", hunter: "Animal") -> bool:
        """Whether the prey's trait forbids the attack."""
        return False

    def spares(self, hunter: "Animal", prey: "Animal") -> bool:
        """Whether the hunter's own trait forbids the attack."""
        return False

    def overcomes(self, state: "State", attack: "Attack") -> bool:
        """Whether the hunter's trait gives it a way to attack a prey that is shielded."""
        return False

    def defences(self, state: "State", attack: "Attack", prey: "Animal") -> Iterable[Move]:
        return ()

    def on_eaten(self, state: "State", attack: "Attack") -> None:
        """The prey has been eaten, and the hunter is about to receive its food."""

    def leaves_remains(self, state: "State", prey: "Animal") -> bool:
        """The prey has been eaten. True if its traits stay on the table."""
        return False

    def after_attack(self, attack: "Attack", prey: str) -> Step | None:
        """What follows an attack in which the animal was at some point the target."""
        return None

    # Called on every rule in the game.

    def bars(self, held: Sequence[Trait], traits: Iterable[Trait]) -> Iterable[Trait]:
        """Those of the game's traits that an animal with these may not gain, duplicates and exclusions apart."""
        return ()

    def table_actions(self, state: "State", seat: int) -> Iterable[Move]:
        """Main actions that come from no trait of the seat's own."""
        return ()

    def before_take(self, state: "State", taker: "Animal") -> None:
        """An animal is about to take a red token."""

    def on_target(self, state: "State", attack: "Attack") -> None:
        """An attack has a new target. Its `Defence` is on top of the stack, and may be interrupted."""

    def on_kill(self, state: "State", hunter: "Animal") -> None:
        """An animal is being eaten. Steps pushed now come after all else that the attack sets off."""

    def on_death(self, state: "State", animal: "Animal") -> None:
        """An animal is dying, of any cause."""

    def on_change(self, state: "State", animal: "Animal") -> None:
        """An animal is new, or its traits or conditions have changed."""

    def on_restock(self, state: "State", seat: int) -> None:
        """A seat that has died out is due a new hand. Steps pushed now come after the deal."""


class Refuge(Rule):
    """A rule that shields from every attack."""

    def shields(self, state: "State", prey: "Animal", hunter: "Animal") -> bool:
        return True


class Hooks:
    """Some rules, sorted by the hooks that they override, so that a hook that nobody uses costs nothing."""

    main_actions: tuple[Rule, ...] = ()
    free_actions: tuple[Rule, ...] = ()
    stops_eating: tuple[Rule, ...] = ()
    on_receive: tuple[Rule, ...] = ()
    on_fed: tuple[Rule, ...] = ()
    shields: tuple[Rule, ...] = ()
    spares: tuple[Rule, ...] = ()
    overcomes: tuple[Rule, ...] = ()
    defences: tuple[Rule, ...] = ()
    on_eaten: tuple[Rule, ...] = ()
    leaves_remains: tuple[Rule, ...] = ()
    after_attack: tuple[Rule, ...] = ()
    bars: tuple[Rule, ...] = ()
    table_actions: tuple[Rule, ...] = ()
    before_take: tuple[Rule, ...] = ()
    on_target: tuple[Rule, ...] = ()
    on_kill: tuple[Rule, ...] = ()
    on_death: tuple[Rule, ...] = ()
    on_change: tuple[Rule, ...] = ()
    on_restock: tuple[Rule, ...] = ()

    def __init__(self, rules: Iterable[Rule]) -> None:
        for rule in dict.fromkeys(rules):
            for name in rule.hooks:
                setattr(self, name, (*getattr(self, name), rule))
