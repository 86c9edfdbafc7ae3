"""Fingerprints of a game as it goes on. Saved records hold them, so their method can never change."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from hashlib import sha256

from companion.game.moves import Move
from companion.game.options import Options


def digest(before: str, value: object) -> str:
    return sha256((before + json.dumps(value, sort_keys=True, default=str)).encode()).hexdigest()[:24]


def set_up_point(game: str, players: int, options: Options) -> str:
    return digest("", [game, players, options.model_dump(mode="json", exclude_defaults=True)])


def id_from_set_up(game: str, names: Sequence[str], options: Options, started: datetime | None) -> str:
    """Make up an id for a record that comes without one."""
    # Without the defaults, so that the id stays the same when a later version adds an option.
    return digest("", [game, names, options.model_dump(exclude_defaults=True), str(started)])[:16]


def family_name(game_id: str) -> str:
    """An id without its `-copyN` or `-otherN`, shortened if needed to leave room for such a suffix."""
    name = re.sub(r"(-(copy|other)\d+)+$", "", game_id)
    return name if len(name) <= 50 else name[:40] + digest("", name)[:10]


def points_after(point: str, moves: Iterable[Move]) -> Iterator[str]:
    for move in moves:
        # Defaults are left out, so that a field added in a later version changes no fingerprint.
        said = {key: value for key, value in move.meaning().items() if value != _default(move, key)}
        yield (point := digest(point, [move.do, said]))


def _default(move: Move, key: str) -> object:
    field = type(move).model_fields.get(key)
    return field.default if field else None
