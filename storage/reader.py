"""Reading a user's file: a record or a backup, in whatever way it was saved."""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion.match import Match
from companion.reading import Malformed, Positive, field_of, quoted
from companion.record import check_format
from storage.disk import cause
from storage.household import Contents

LARGEST_FILE = 50 * 1024 * 1024
DEEPEST_NESTING = 32


class BadFile(ValueError):
    """The one error that reading raises. Its text names the file and the cause."""

    def __init__(self, name: str, why: object) -> None:
        super().__init__(f"{name}: {why}")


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
        data = _parse(content)
        if not isinstance(data, dict):
            raise Malformed("this is neither a game record nor a backup")
        if field_of(data, "games") is None or field_of(data, "moves") is not None:
            return Parcel([Match.read(data)])
        check_format(data)
        backup = Backup.read(data)
        return Parcel([_game(number, game) for number, game in enumerate(backup.games, 1)], backup)
    except Malformed as error:
        raise BadFile(name, error) from None


def _game(number: int, data: object) -> Match[Any]:
    try:
        return Match.read(data)
    except Malformed as error:
        raise Malformed(f"game {number}: {error}") from None


def _parse(content: bytes) -> object:
    if len(content) > LARGEST_FILE:
        raise Malformed("the file is larger than the limit of 50 MB")
    text = _decode(content)
    if not text.strip():
        raise Malformed("the file is empty")
    too_deep = Malformed(f"the file is nested more than {DEEPEST_NESTING} deep")
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        raise Malformed(f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}") from None
    except Malformed:
        raise
    except ValueError:
        raise Malformed("a number in the file is far too long") from None
    level = [data]
    for _ in range(DEEPEST_NESTING):
        inside = (box.values() if type(box) is dict else box for box in level if type(box) in (dict, list))
        level = [value for values in inside for value in values if type(value) in (dict, list)]
    if level:
        raise too_deep
    if re.search(r"\\u[dD][89a-fA-F]", text):
        _check_whole_characters(data)
    return data


def _decode(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    # Older Windows editors save "ANSI", which for our readers is nearly always this code page.
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            return content.decode(attempt).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise Malformed("the file isn't text in UTF-8 or UTF-16")


def _check_whole_characters(data: object) -> None:
    try:
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Malformed("a text in the file holds half a character") from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise Malformed(f"{quoted(key)} is given twice")
            seen.add(key)
    return found


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise Malformed(f"{quoted(text)} is not a number that a game can hold")
    return number
