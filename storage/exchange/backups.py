"""One game, or the whole library, as a file."""

import json
from typing import Any

from companion.match import Match
from companion.record.model import FORMAT
from storage.exchange.clocks import as_sent
from storage.exchange.merging import Merger
from storage.exchange.report import Fate
from storage.library import Library
from storage.reader import BadFile, read_parcel


def record_file(match: Match[Any]) -> bytes:
    return encode(as_sent(match)) + b"\n"


def backup_file(library: Library) -> bytes:
    # Encoded one by one, as their records together would fill the memory.
    games = [encode(as_sent(match)) for match in library.matches()]
    household = encode(library.household.backed_up())
    return b'{"format":%d,"games":[%b],%b\n' % (FORMAT, b",".join(games), household.removeprefix(b"{"))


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
