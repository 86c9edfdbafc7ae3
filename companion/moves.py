"""What every move carries, and the moves that all games share."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field

from companion.reading import Id, Name, Seat, Tolerant, Whole, one_of
from companion.words import phrase


def _in_utc(moment: datetime) -> datetime:
    # Checked again in UTC, where it is written: an offset can carry it over the edge.
    if 1971 <= moment.year <= 2999:
        moment = moment.astimezone(UTC)  # a time with no zone is local
    if not 1971 <= moment.year <= 2999:
        raise ValueError(phrase("a time must lie between the years 1971 and 2999"))
    return moment


Moment = Annotated[datetime, AfterValidator(_in_utc)]
Die = Annotated[Literal["real", "app"], one_of("real", "app")]
BOOKKEEPING = {"id", "at", "entered_by"}


class Options(Tolerant):
    key_noun: ClassVar[str] = phrase("an option of this game")
    slip_likeness: ClassVar[float] = 0.0
    since_format_2: ClassVar[frozenset[str]] = frozenset({"start"})

    start: Annotated[tuple[Whole, ...], Field(max_length=24, fail_fast=True)] | None = None

    @property
    def format(self) -> int:
        """The first that has all the options given."""
        return 2 if self.model_fields_set & self.since_format_2 else 1

    @property
    def usual_start(self) -> int:
        return 0

    def start_of(self, seat: int) -> int:
        """A player's starting number: their head start, if they have one."""
        return self.start[seat] if self.start and seat < len(self.start) else self.usual_start

    def with_starts(self, numbers: Sequence[int]) -> Self:
        """`start` is left out if nobody has a head start, so that earlier versions can open the game."""
        others = {option: value for option, value in self.written().items() if option != "start"}
        return self.read(others if set(numbers) == {self.usual_start} else others | {"start": numbers})


class Person(Tolerant):
    """Who sits in a seat, beyond their name."""

    id: Id
    colour: Whole = 0
    drawing: Annotated[str, Field(max_length=40)] = ""


ROLE_NAMES = {"host": phrase("The host"), "guest": phrase("A guest")}
# What early records hold under `entered_by` in place of a role.
_SPELT_OUT_ROLES = {"The host": "host", "A guest": "guest"}


class Author(NamedTuple):
    """Whose phone entered a move at a shared table: a player's, or else just the host's or a guest's."""

    name: str = ""
    role: str = ""

    @property
    def words(self) -> str:
        return self.name or ROLE_NAMES[self.role]


class Move(Tolerant):
    later_keys: ClassVar[frozenset[str]] = frozenset({"role"})
    format: ClassVar[int] = 1  # the first that has this move
    seat_fields: ClassVar[tuple[str, ...]] = ("seat",)  # those of its fields, if it has them, that hold seats

    do: str = ""
    id: Annotated[str, Field(max_length=64)] | None = None
    at: Moment | None = None
    entered_by: Name | None = None

    @property
    def author(self) -> Author | None:
        if self.entered_by and self.entered_by not in _SPELT_OUT_ROLES:
            return Author(name=self.entered_by)
        role = _SPELT_OUT_ROLES.get(self.entered_by or "") or str(self.later("role"))
        return Author(role=role) if role in ROLE_NAMES else None

    def seats_named(self) -> dict[str, int]:
        """The seats that it can't do without, by field."""
        return {field: seat for field in self.seat_fields if isinstance(seat := vars(self).get(field), int)}

    def reseated(self, seats: Mapping[int, int], seated: int) -> Self:
        """After a correction has changed who joined. `seats` gives each new seat, of `seated` in all."""
        return self.model_copy(update={field: seats[seat] for field, seat in self.seats_named().items()})

    def signed(self, move_id: str, at: datetime | None, author: Author | None) -> Self:
        stamp: dict[str, object] = {"id": move_id} | ({"at": at} if at else {})
        if author:
            stamp |= {"entered_by": author.name} if author.name else {"role": author.role}
        unsigned = {
            key: value for key, value in self.written().items() if key not in ("at", "entered_by", "role")
        }
        return self.read(unsigned | stamp)

    def written(self) -> dict[str, Any]:
        return {"do": self.do} | super().written()

    def meaning(self) -> dict[str, Any]:
        """The move without who entered it and when."""
        return self.model_dump(mode="json", exclude=BOOKKEEPING | set(self.model_extra or ()))


class Rolled(Move):
    """A move with a die in it."""

    die: Die | None = None


class Join(Move):
    do: Literal["join"] = "join"
    name: Name
    person: Person | None = None

    def meaning(self) -> dict[str, Any]:
        """The same move, whatever the newcomer has been renamed to since."""
        return {"do": self.do}


class Leave(Move):
    do: Literal["leave"] = "leave"
    seat: Seat


class ComeBack(Move):
    do: Literal["come_back"] = "come_back"
    seat: Seat


class HandTurn(Move):
    do: Literal["turn"] = "turn"
    seat: Seat


class ChangeRules(Move):
    do: Literal["rules"] = "rules"
    options: dict[str, Any]


class PlayOn(Move):
    do: Literal["play_on"] = "play_on"
    options: dict[str, Any] = Field(default_factory=dict)


class EndEarly(Move):
    do: Literal["end"] = "end"


SHARED_MOVES = (Join, Leave, ComeBack, HandTurn, ChangeRules, PlayOn, EndEarly)
