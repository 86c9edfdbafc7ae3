"""Where a game of Fight Right Meow stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

from companion.game import Refused
from companion.game.state import Table
from companion.meow.moves import KindWord, MeowOptions
from companion.words import phrase

ARMY_ATTEMPTS = 3
BLOCK_HOLDS_AT = 3
GHOST_ROBS_AT_MOST = 3
GHOST_RULE = phrase("Ghost Cat takes one card each from up to three other players.")
HAND_LIMIT = 11
HAND_SIZE = 7


class Wait(Enum):
    """What a battle is waiting for."""

    CALLED_ROLL = auto()  # the defender's roll against a feral or surprise call
    ATTACK_ROLL = auto()
    DEFENCE = auto()  # the defender's choice, which in a melee includes rolling
    BLOCK_ROLL = auto()
    AUGMENTS = auto()


@dataclass(frozen=True)
class Side:
    seat: int
    face: int | None = None
    augments: tuple[int, ...] = ()

    @property
    def tally(self) -> int:
        return (self.face or 0) + sum(self.augments)


@dataclass(frozen=True)
class Battle:
    kind: KindWord
    call: int | str | None
    attacker: Side
    defender: Side
    wait: Wait
    defender_decides: bool = True
    attempt: int = 1
    hits: int = 0

    @property
    def attempts_left(self) -> int:
        return ARMY_ATTEMPTS - self.attempt if self.kind == "army" else 0

    @property
    def attacker_ahead(self) -> bool:
        return self.attacker.tally >= self.defender.tally

    @property
    def actor(self) -> int:
        """Who rolls or decides next."""
        attackers_go = self.wait is Wait.ATTACK_ROLL or not self.defender_decides
        return self.attacker.seat if attackers_go else self.defender.seat

    @property
    def can_roll(self) -> bool:
        return self.wait is not Wait.AUGMENTS and (self.wait is not Wait.DEFENCE or self.kind != "focused")

    @property
    def can_turn_immune(self) -> bool:
        return self.wait not in (Wait.ATTACK_ROLL, Wait.BLOCK_ROLL) and self.defender_decides


class Event(NamedTuple):
    what: Literal["hit", "held", "missed", "saved", "out"]
    seat: int


class Offer(NamedTuple):
    by: int
    target: int


class Opening(NamedTuple):
    """The roll-off for the first turn. It is decided when nobody is waiting."""

    waiting: tuple[int, ...]
    faces: tuple[tuple[int, int], ...] = ()  # (seat, face) for this round of rolls
    ties: int = 0
    tied_go: tuple[tuple[int, int], ...] = ()  # the previous round of rolls, which was tied


@dataclass(frozen=True, kw_only=True)
class Fight(Table):
    options: MeowOptions
    posts: tuple[int, ...]
    immunity: tuple[int, ...]  # by seat, how many of the player's own turns must end before immunity does
    turn: int
    opening: Opening | None = None  # None once play has begun
    turns_played: int = 0
    gambled: bool = False
    battle: Battle | None = None
    offer: Offer | None = None  # a counter-attack
    dying: int | None = None  # whose last life is to be rolled
    last_life_used: frozenset[int] = frozenset()
    fallen: tuple[int, ...] = ()  # who went out, in order
    # What the last move brought about, and the attempt that it decided.
    events: tuple[Event, ...] = ()
    decided: Battle | None = None

    @property
    def playing(self) -> list[int]:
        return [seat for seat, posts in enumerate(self.posts) if posts]

    @property
    def yet_to_roll(self) -> tuple[int, ...]:
        """Who has still to roll for the first turn."""
        return self.opening.waiting if self.opening else ()

    @property
    def must_refill(self) -> list[int]:
        """Who has just lost a post and plays on."""
        return [event.seat for event in self.events if event.what == "hit" and self.posts[event.seat]]

    @property
    def busy(self) -> bool:
        return self.battle is not None or self.dying is not None

    @property
    def actor(self) -> int:
        """Whose decision the table is waiting for."""
        if self.dying is not None:
            return self.dying
        if self.battle:
            return self.battle.actor
        return self.offer.by if self.offer else self.turn

    def check_playing(self, seat: int) -> None:
        self.check_present(seat)
        if not self.posts[seat]:
            raise Refused(phrase("{name} is out of the game.", name=self.names[seat]))

    def others(self, seat: int) -> list[int]:
        return [other for other in self.playing if other != seat]

    def check_robbed(self, by: int, robbed: Sequence[int]) -> None:
        if len(robbed) > GHOST_ROBS_AT_MOST or len(set(robbed)) < len(robbed) or by in robbed:
            raise Refused(GHOST_RULE)
        for seat in robbed:
            self.check_playing(seat)

    @property
    def last_life_first(self) -> str:
        """Why nothing else may be played; empty if nobody is dying."""
        if self.dying is None:
            return ""
        return phrase("{name} must roll for their last life first.", name=self.names[self.dying])

    def check_not_dying(self) -> None:
        if self.dying is not None:
            raise Refused(self.last_life_first)

    def check_calm(self) -> None:
        self.check_not_dying()
        if self.battle:
            raise Refused(phrase("Finish this battle first."))
