"""The options and moves of Rat-A-Tat Cat."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter, ValidationError

from companion.faults import quoted
from companion.game.moves import Move
from companion.game.options import Options
from companion.reading import Positive, Seat, Switch, Whole, one_of
from companion.rounds.table import BaseRound
from companion.words import phrase

CARDS_IN_HAND = 4
HIGHEST_CARD = 9
HIGHEST_HAND = CARDS_IN_HAND * HIGHEST_CARD

_whole = TypeAdapter(Whole)
_A_HAND, _A_CARD = phrase("a hand"), phrase("a card")


def _number(value: object, highest: int, what: str) -> int:
    try:
        number: int = _whole.validate_python(value)
        if number <= highest:
            return number
    except ValidationError:
        pass
    raise ValueError(
        phrase("{what} is worth 0 to {highest}, not {given}", what=what, highest=highest, given=quoted(value))
    )


def _cards_so_far(value: object) -> int | tuple[int, ...]:
    if not isinstance(value, list | tuple):
        return _number(value, HIGHEST_HAND, _A_HAND)
    if len(value) > CARDS_IN_HAND:
        raise ValueError(phrase("a hand has four cards, not {given}", given=len(value)))
    return tuple(_number(card, HIGHEST_CARD, _A_CARD) for card in value)


def _hand(value: object) -> int | tuple[int, ...]:
    hand = _cards_so_far(value)
    if isinstance(hand, tuple) and len(hand) < CARDS_IN_HAND:
        raise ValueError(phrase("a hand has four cards, not {given}", given=len(hand)))
    return hand


_as_it_is = PlainSerializer(lambda hand: hand)
Hand = Annotated[int | tuple[int, ...], PlainValidator(_hand), _as_it_is]
PartHand = Annotated[int | tuple[int, ...], PlainValidator(_cards_so_far), _as_it_is]


def worth(hand: int | tuple[int, ...]) -> int:
    return hand if isinstance(hand, int) else sum(hand)


class RatatatOptions(Options):
    end: Annotated[Literal["rounds", "time", "bust"], one_of("rounds", "time", "bust")] = "rounds"
    limit: Positive | None = None
    dealer: Seat = 0
    young: Annotated[tuple[Seat, ...], Field(max_length=24, fail_fast=True)] = ()
    knock_penalty: Whole = 0
    knock_bonus: Whole = 0

    @property
    def knock_counts(self) -> bool:
        return bool(self.knock_penalty or self.knock_bonus)


def usual_limit(end: str, players: int) -> int:
    return {"rounds": players, "time": 20, "bust": 100}[end]


class Round(BaseRound):
    scores: Annotated[tuple[Hand | None, ...], Field(max_length=24, fail_fast=True)]
    knocker: Seat | None = None

    def reseated(self, seats: Mapping[int, int], seated: int) -> Self:
        moved = super().reseated(seats, seated)
        return (
            moved if self.knocker is None else moved.model_copy(update={"knocker": seats.get(self.knocker)})
        )


class TimeUp(Move):
    do: Literal["time_up"] = "time_up"


class Clock(Move):
    do: Literal["clock"] = "clock"
    running: Switch


class SetTotal(Move):
    do: Literal["set_total"] = "set_total"
    seat: Seat
    total: Whole
