"""Games in and out: backups, records, links and spreadsheets."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from companion.match.view import MatchView
from companion.record.model import FORMAT
from storage.exchange.clocks import as_sent
from storage.exchange.importing import taking_in
from storage.files.json_text import encode
from storage.library import Library
from storage.reader import Parcel, finish
from storage.versions.merging import Fate


def record_file(match: MatchView[Any]) -> bytes:
    return encode(as_sent(match)) + b"\n"


def backup_file(library: Library) -> bytes:
    # The games are encoded one by one, since all their records at once could fill the memory.
    games = [encode(as_sent(match)) for match in library.matches()]
    household = encode(library.household.backed_up())
    return b'{"format":%d,"games":[%b],%b\n' % (FORMAT, b",".join(games), household.removeprefix(b"{"))


def take_in(library: Library, parcels: Sequence[Parcel]) -> Counter[Fate]:
    """Import files that the reader has already checked, and count the games by fate. Raises OSError."""
    return finish(taking_in(library, parcels)).fates
