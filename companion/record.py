"""The game record: a set-up and a list of moves. docs/record.md describes it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator

from companion.catalogue import GAMES
from companion.moves import Moment, Person
from companion.reading import Id, Malformed, Name, Positive, Switch, Tolerant, field_of, one_of, pick
from companion.words import figure, phrase

# A file says the lowest format that can hold it, so that earlier versions still open all that they can.
FIRST_FORMAT, NEWEST_FORMAT = 1, 2
MOST_MOVES = 20_000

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


class Record(Tolerant):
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


def read_record(data: object) -> Record:
    check_format(data)
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if key != "expect"}
    record = Record.read(data)
    if record.people and len(record.people) != len(record.players):
        raise Malformed(phrase("'people' needs one entry for each of the players"))
    return record
