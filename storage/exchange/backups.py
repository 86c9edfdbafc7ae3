"""One game, or the whole library, as a file."""

import json
from typing import Any

from companion.match import Match
from companion.record import FIRST_FORMAT
from storage.exchange.merging import Merger
from storage.exchange.report import Fate
from storage.library import Library
from storage.reader import BadFile, read_parcel


def record_file(match: Match[Any]) -> bytes:
    return encode(match.written()) + b"\n"


def backup_file(library: Library) -> bytes:
    games, needed = [], FIRST_FORMAT
    for match in library.matches():  # encoded one by one, as their records together would fill the memory
        record = match.written()
        games.append(encode(record))
        needed = max(needed, record["format"])
    household = encode(library.household.backed_up())
    return b'{"format":%d,"games":[%b],%b\n' % (needed, b",".join(games), household.removeprefix(b"{"))


def holds_more(backup: bytes, library: Library) -> bool:
    """Whether a file has a game, or a version of one, that the library lacks. One that can't be read may."""
    try:
        matches = read_parcel("", backup).matches
    except BadFile:
        return True
    merger = Merger(library, library.summaries())
    return any(merger.foresee(match)[0] not in (Fate.KNOWN, Fate.DELETED_HERE) for match in matches)


def encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
