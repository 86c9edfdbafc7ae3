"""Reading a user's file: a record or a backup, in whatever way it was saved."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from companion.match import Match
from companion.reading import Malformed, Positive, field_of
from companion.record import Record, check_format, read_record
from companion.words import joined, phrase, words_of
from storage import json_text
from storage.collector import collector_paused
from storage.disk import cause
from storage.household import Contents
from storage.json_text import DEEPEST_NESTING as DEEPEST_NESTING
from storage.json_text import LARGEST_FILE as LARGEST_FILE

A = TypeVar("A")
B = TypeVar("B")
# A backup wraps each record in two more levels, and must be able to hold any that was imported.
DEEPEST_BACKUP = DEEPEST_NESTING + 2


class BadFile(ValueError):
    """The one error that reading raises. Its text names the file and the cause."""

    def __init__(self, name: str, why: str) -> None:
        super().__init__(joined(": ", (name, why)))


class Backup(Contents):
    format: Positive = 1
    games: list[Any]


@dataclass(frozen=True)
class Parcel:
    """What one file holds."""

    matches: list[Match[Any]]
    backup: Backup | None = None


def read_path(path: Path) -> Parcel:
    try:
        with path.open("rb") as file:
            return read_parcel(str(path), file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise BadFile(str(path), cause(error)) from None


def read_parcel(name: str, content: bytes) -> Parcel:
    try:
        with collector_paused():
            return _read(json_text.decode(content))
    except Malformed as error:
        raise BadFile(name, words_of(error)) from None


def _read(text: str) -> Parcel:
    """The cheap checks come first, so that a file over a limit is refused before any game is replayed."""
    depth = json_text.nesting(text, DEEPEST_BACKUP)
    if depth > DEEPEST_BACKUP:
        raise json_text.too_deep()
    data = json_text.parse(text)
    if isinstance(data, dict) and field_of(data, "games") is not None and field_of(data, "moves") is None:
        check_format(data)
        backup = Backup.read(data)
        check_format({"format": backup.format})
        records = _each_game(_record, backup.games)
        json_text.check_strictly(text)
        return Parcel(_each_game(Match, records), backup)
    if depth > DEEPEST_NESTING:
        raise json_text.too_deep()
    if not isinstance(data, dict):
        raise Malformed(phrase("this is neither a game record nor a backup"))
    record = _record(data)
    json_text.check_strictly(text)
    return Parcel([Match(record)])


def _record(data: object) -> Record:
    record = read_record(data)
    check_format({"format": record.format})  # again as a number, since 2.0 and "+2" are read as 2
    return record


def _each_game(read: Callable[[A], B], games: Iterable[A]) -> list[B]:
    done: list[B] = []
    try:
        done.extend(map(read, games))
    except Malformed as error:
        raise Malformed(phrase("game {number}: {why}", number=len(done) + 1, why=words_of(error))) from None
    return done
