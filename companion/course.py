"""Fingerprints of a game as it goes on. Saved records hold them, so their method can never change."""

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256

from companion.moves import Move, Options


def digest(before: str, value: object) -> str:
    return sha256((before + json.dumps(value, sort_keys=True, default=str)).encode()).hexdigest()[:24]


def set_up_point(game: str, players: int, options: Options) -> str:
    return digest("", [game, players, options.model_dump(mode="json", exclude_defaults=True)])


def points_after(point: str, moves: Iterable[Move]) -> Iterator[str]:
    for move in moves:
        # Without what is unset, so that a later version can give a move another field.
        said = {key: value for key, value in move.meaning().items() if value != _default(move, key)}
        yield (point := digest(point, [move.do, said]))


def _default(move: Move, key: str) -> object:
    field = type(move).model_fields.get(key)
    return field.default if field else None
