"""The options and moves of Fight Right Meow."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from companion.faults import quoted
from companion.game.moves import Move, Rolled
from companion.game.options import Options
from companion.reading import Face, Positive, Seat, Switch, Whole, one_of
from companion.words import phrase

KindWord = Literal["feral", "surprise", "focused", "melee", "army"]
CardWord = Literal["catnip", "star", "ghost"]
KINDS: tuple[KindWord, ...] = get_args(KindWord)
IMMUNITY_CARDS: tuple[CardWord, ...] = get_args(CardWord)
CALLS: dict[str, tuple[str | int, ...]] = {"feral": ("odd", "even"), "surprise": (1, 2, 3, 4, 5, 6)}


def _call(value: object) -> object:
    word = str(value).strip().lower().removesuffix(".0")
    for call in (*CALLS["feral"], *CALLS["surprise"]):
        if word == str(call):
            return call
    raise ValueError(phrase("a call is odd, even or a face from 1 to 6, not {given}", given=quoted(value)))


Kind = Annotated[KindWord, one_of(*KINDS)]
Call = Annotated[int | str, BeforeValidator(_call)]
AugmentCard = Annotated[Positive, Field(le=2)]
Augments = Annotated[tuple[AugmentCard, ...], Field(min_length=1, max_length=100)]


class MeowOptions(Options):
    first: Seat = 0
    posts: Positive = 3
    army_all_three: Switch = False
    attacker_may_open: Switch = False
    counter_after_miss: Switch = False
    last_life_once: Switch = False
    start: Annotated[tuple[Positive, ...], Field(max_length=24, fail_fast=True)] | None = None

    @property
    def usual_start(self) -> int:
        return self.posts


class Strike(Move):
    """What an attack and a counter-attack have in common."""

    kind: Kind
    call: Call | None = None

    @model_validator(mode="after")
    def _call_fits(self) -> Self:
        if self.call not in CALLS.get(self.kind, (None,)):
            needs = {
                "feral": phrase("this attack ({kind}) takes a call of odd or even", kind=self.kind),
                "surprise": phrase("this attack ({kind}) takes a call from 1 to 6", kind=self.kind),
            }
            raise ValueError(
                needs.get(self.kind, phrase("this attack ({kind}) takes no call", kind=self.kind))
            )
        return self


class Attack(Strike):
    seat_fields = ("by", "target")

    do: Literal["attack"] = "attack"
    by: Seat
    target: Seat


class Counter(Strike):
    do: Literal["counter"] = "counter"


class Gamble(Rolled):
    seat_fields = ("by",)

    do: Literal["gamble"] = "gamble"
    by: Seat
    call: Face
    face: Face


class Pass(Move):
    seat_fields = ("by",)

    do: Literal["pass"] = "pass"
    by: Seat


class Thief(Move):
    seat_fields = ("by", "target")

    do: Literal["thief"] = "thief"
    by: Seat
    target: Seat


class Immune(Move):
    seat_fields = ("by",)

    do: Literal["immune"] = "immune"
    by: Seat
    card: Annotated[CardWord, one_of(*IMMUNITY_CARDS)]
    robbed: tuple[Seat, ...] | None = Field(default=None, alias="from", fail_fast=True)

    def reseated(self, seats: Mapping[int, int], seated: int) -> Self:
        move = super().reseated(seats, seated)
        robbed = tuple(seats[seat] for seat in self.robbed or () if seat in seats)
        return move.model_copy(update={"robbed": robbed}) if self.robbed else move


class Roll(Rolled):
    do: Literal["roll"] = "roll"
    face: Face


class RollOff(Rolled):
    """One player's roll for who goes first."""

    do: Literal["roll_off"] = "roll_off"
    seat: Seat
    face: Face


class Block(Move):
    do: Literal["block"] = "block"


class TakeHit(Move):
    do: Literal["take_hit"] = "take_hit"


class Augment(Move):
    do: Literal["augment"] = "augment"
    cards: Augments


class AugmentMore(Move):
    """Further cards for the augments just played in a melee, since the app takes them one tap at a time."""

    do: Literal["augment_more"] = "augment_more"
    cards: Augments


class Stand(Move):
    do: Literal["stand"] = "stand"


class LastLife(Rolled):
    do: Literal["last_life"] = "last_life"
    call: Face
    face: Face


class Settle(Move):
    """The table finished the open battle, or the last life, without the app."""

    do: Literal["settle"] = "settle"
    hit: Switch


class SettleAttempt(Move):
    """Like `Settle`, but for one attempt of Army Kittens, which then go on as the rules say."""

    do: Literal["settle_attempt"] = "settle_attempt"
    hit: Switch


class Hit(Move):
    do: Literal["hit"] = "hit"
    seat: Seat


class SetPosts(Move):
    do: Literal["set_posts"] = "set_posts"
    seat: Seat
    posts: Whole


MOVES = (
    Attack, Counter, Gamble, Pass, Thief, Immune, Roll, Block, TakeHit, Augment, AugmentMore, Stand, LastLife,
    Settle, SettleAttempt, Hit, SetPosts, RollOff,
)  # fmt: skip
