"""One game, or the whole library, as a file."""

import json
from typing import Any

from companion.match import Match
from companion.record import FIRST_FORMAT
from storage.library import Library


def record_file(match: Match[Any]) -> bytes:
    return _encode(match.written())


def backup_file(library: Library) -> bytes:
    games = [match.written() for match in library.matches()]
    needed = max((game["format"] for game in games), default=FIRST_FORMAT)
    return _encode({"format": needed, "games": games} | library.household.written())


def _encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
