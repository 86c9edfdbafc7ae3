"""The game record: a set-up and a list of moves. docs/record.md describes it."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, field_validator

from companion.catalogue import GAMES
from companion.moves import Moment, Person
from companion.reading import (
    ID_PATTERN,
    Id,
    Malformed,
    Name,
    Positive,
    Switch,
    Tolerant,
    field_of,
    one_of,
    pick,
)
from companion.words import figure, phrase

# A file says the lowest format that can hold it, so that earlier versions still open all that they can.
FIRST_FORMAT, NEWEST_FORMAT = 1, 2
MOST_MOVES = 20_000
LONGEST_NOTE = 500

_A_GAME = phrase("a game that the app knows")

Status = Annotated[Literal["playing", "aside", "abandoned"], one_of("playing", "aside", "abandoned")]


class NewerFormat(Malformed):
    """Written by a later version, and so to be left as it is."""


def check_format(data: object) -> None:
    """Look at the version before anything else: a later format may have any shape."""
    version = str(field_of(data, "format")).strip() if isinstance(data, dict) else ""
    if version.isdecimal() and len(version) < 10 and int(version) > NEWEST_FORMAT:
        raise NewerFormat(
            phrase(
                "it was saved by a newer version of Cats & Rats (format {version}); update the app",
                version=version,
            )
        )


@cache
def _times() -> TypeAdapter[datetime]:
    return TypeAdapter(datetime)


@cache
def _moments() -> TypeAdapter[datetime]:
    return TypeAdapter(Moment)


class Record(Tolerant):
    later_keys: ClassVar[frozenset[str]] = frozenset(
        {
            "imported_names",
            "start_unknown",
            "note",
            "played_at",
            "lineage",
            "zoneless",
            "copy_of",
            "passed_over",
        }
    )

    format: Positive
    game: Annotated[str, BeforeValidator(lambda word: pick(word, GAMES, _A_GAME))]
    players: Annotated[list[Name], Field(fail_fast=True)]
    options: dict[str, Any] = Field(default_factory=dict)
    moves: list[Any]
    id: Id | None = None
    revision: Annotated[int, Field(ge=0, lt=2**53)] = 0
    started: Moment | None = None
    updated: Moment | None = None
    people: Annotated[list[Person], Field(fail_fast=True)] = Field(default_factory=list)
    status: Status = "playing"
    deleted: Switch = False
    draft: dict[str, Any] | None = None

    @field_validator("options", mode="before")
    @classmethod
    def _null_is_no_options(cls, options: object) -> object:
        return {} if options is None else options

    @field_validator("moves")
    @classmethod
    def _within_limit(cls, moves: list[Any]) -> list[Any]:
        if len(moves) > MOST_MOVES:
            raise ValueError(
                phrase(
                    "a game can have {most} moves at most, and this one has {given}",
                    most=figure(MOST_MOVES),
                    given=figure(len(moves)),
                )
            )
        return moves

    @property
    def first_names(self) -> list[str]:
        """Those that an imported record came with, before any rename."""
        names = self.later("imported_names")
        return names if isinstance(names, list) else self.players

    @property
    def is_undated(self) -> bool:
        """It came without `started`, which then holds the time of its import."""
        return self.started is None or self.later("start_unknown") is True or self.dated_by_first_release

    @property
    def dated_by_first_release(self) -> bool:
        """It didn't say when it made up a start, but only a clock gives one to the microsecond."""
        imported = self.later("imported_names") is not None and self.later("start_unknown") is None
        return imported and bool(self.started and self.started.microsecond)

    @property
    def wall_start(self) -> datetime | None:
        """`started` if it had no zone. It is written so again, and is local wherever it is read."""
        wall = self.later("zoneless")
        return wall if isinstance(wall, datetime) else None

    @property
    def start_mark(self) -> datetime | None:
        """`started` as the first release read it, which is the same in every zone."""
        return self.wall_start.replace(tzinfo=UTC) if self.wall_start else self.started

    @property
    def remark(self) -> str:
        note = self.later("note")
        return note if isinstance(note, str) else ""

    @property
    def redated(self) -> datetime | None:
        """The date as it was put right. `started` stays, since the clock and merging go by it."""
        if isinstance(given := self.later("played_at"), str):
            with suppress(ValidationError):
                return _moments().validate_python(given)
        return None

    @property
    def played(self) -> datetime | None:
        return self.redated or self.started

    def written(self) -> dict[str, Any]:
        written = super().written()
        if self.wall_start:
            written["started"] = written.pop("zoneless")
        return written

    @property
    def original(self) -> str:
        """For the side of a fork that doesn't count, the id of the one that does."""
        game_id = self.later("copy_of")
        return game_id if isinstance(game_id, str) and re.fullmatch(ID_PATTERN, game_id) else ""

    @property
    def is_passed_over(self) -> bool:
        """Someone chose another version of this game."""
        return self.later("passed_over") is True


def read_record(data: object) -> Record:
    check_format(data)
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if key != "expect"}
    record = Record.read(data)
    if record.started and isinstance(data, dict):
        given = _times().validate_python(field_of(data, "started"))
        record = record if given.tzinfo else record.model_copy(update={"zoneless": given})
    if record.people and len(record.people) != len(record.players):
        raise Malformed(phrase("'people' needs one entry for each of the players"))
    return record
