"""Reading a user's file: a record or a backup, in whatever way it was saved."""

import re
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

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
from storage.kinship import family_name

A = TypeVar("A")
B = TypeVar("B")
# A backup wraps each record in two more levels, and must be able to hold any that was imported.
DEEPEST_BACKUP = DEEPEST_NESTING + 2
MOST_VERSIONS = 100
KEPT_WHOLE = 1_500_000  # characters; a larger backup is parsed a game at a time
# Its first line, also as a spreadsheet program saves it again.
_OUR_SPREADSHEET = re.compile(
    r"\W{0,3}date\W{1,3}game\W{1,3}player\W{1,3}score\W{1,3}place\W{1,3}won\b", re.I
)


class BadFile(ValueError):
    """The one error that reading raises. Its text names the file and the cause."""

    def __init__(self, name: str, why: str) -> None:
        super().__init__(joined(": ", (name, why)))


class Backup(Contents):
    format: Positive = 1
    games: list[Any]


class Progress(NamedTuple):
    done: int
    total: int


@dataclass(frozen=True)
class Parcel:
    """What one file holds."""

    matches: Sequence[Match[Any]]
    backup: Backup | None = None


class _Replayed(Sequence[Match[Any]]):
    """A large backup's games, each replayed when it is asked for: together they would fill the memory."""

    def __init__(self, text: str, places: Sequence[slice]) -> None:
        self._text = text
        self._places = places

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return _Replayed(self._text, self._places[index])
        with collector_paused():
            return Match(_record(json_text.parse_piece(self._text[self._places[index]])))


def read_path(path: Path) -> Parcel:
    return read_parcel(str(path), content_of(path))


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadFile(str(path), cause(error)) from None


def read_parcel(name: str, content: bytes) -> Parcel:
    return finish(reading(name, content))


def finish(steps: Generator[A, None, B], on_step: Callable[[A], None] = lambda step: None) -> B:
    try:
        while True:
            on_step(next(steps))
    except StopIteration as end:
        result: B = end.value
        return result


def reading(name: str, content: bytes) -> Generator[Progress, None, Parcel]:
    """`read_parcel`, a game at a time."""
    try:
        return (yield from _read(json_text.decode(content)))
    except Malformed as error:
        raise BadFile(name, words_of(error)) from None
    except MemoryError:
        raise BadFile(name, phrase("there isn't enough memory to read it")) from None


def _read(text: str) -> Generator[Progress, None, Parcel]:
    """The cheap checks come first, so that a file over a limit is refused before any game is replayed."""
    if _OUR_SPREADSHEET.match(text):
        raise Malformed(
            phrase(
                "this is the spreadsheet of results, which doesn't hold the games' moves; "
                "pick a backup, which ends in .json"
            )
        )
    depth = json_text.nesting(text, DEEPEST_BACKUP)
    if depth > DEEPEST_BACKUP:
        raise json_text.too_deep()
    large = len(text) > KEPT_WHOLE
    with collector_paused():
        outline, places = json_text.cut_out_list(text, "games") if large else (text, [])
        data = json_text.parse_piece(outline)
    if isinstance(data, dict) and field_of(data, "games") is not None and field_of(data, "moves") is None:
        check_format(data)
        backup = Backup.read(data)
        check_format({"format": backup.format})
        if large:
            json_text.check_strictly(text)
            games = _Replayed(text, places)
            _check_versions(
                (yield from _each_game(lambda index: _origin(games[index].head), range(len(games))))
            )
            return Parcel(games, backup)
        records = finish(_each_game(_record, backup.games))
        _check_versions(map(_origin, records))
        json_text.check_strictly(text)
        return Parcel((yield from _each_game(Match, records)), backup)
    if depth > DEEPEST_NESTING:
        raise json_text.too_deep()
    if not isinstance(data, dict):
        raise Malformed(phrase("this is neither a game record nor a backup"))
    with collector_paused():
        record = _record(json_text.parse_piece(text) if places else data)
        json_text.check_strictly(text)
        return Parcel([Match(record)])


def _record(data: object) -> Record:
    record = read_record(data)
    check_format({"format": record.format})  # again as a number, since 2.0 and "+2" are read as 2
    return record


def _origin(record: Record) -> object:
    return record.original or (record.id and record.started and (family_name(record.id), record.started))


def _check_versions(origins: Iterable[object]) -> None:
    """Each version of a game is weighed against every other."""
    if max(Counter(filter(None, origins)).values(), default=0) > MOST_VERSIONS:
        raise Malformed(phrase("it holds more than {most} versions of one game", most=MOST_VERSIONS))


def _each_game(read: Callable[[A], B], games: Sequence[A]) -> Generator[Progress, None, list[B]]:
    done: list[B] = []
    for number, game in enumerate(games, 1):
        try:
            with collector_paused():
                done.append(read(game))
        except Malformed as error:
            raise Malformed(phrase("game {number}: {why}", number=number, why=words_of(error))) from None
        yield Progress(number, len(games))
    return done
