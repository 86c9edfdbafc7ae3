"""Records of formats 1 and 2, brought up to the present format as they are read.

The migrations that need more than one record are in storage/games/migration.py.
"""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import time
from typing import Any

from companion.game.moves import Move
from companion.game.rules import game_named
from companion.reading import Malformed, Tolerant, field_of, respell, squash
from companion.record.fingerprints import family_name, id_from_set_up
from companion.record.model import FORMAT, Record, format_in, read_record

_ANY_RECORD = {"format": FORMAT, "game": "score-sheet", "players": [], "moves": []}
_NEW_IN_FORMAT_3 = ("day", "day_assumed", "order", "finished", "seconds_left")
_SPELT_OUT_ROLES = {"The host": "host", "A guest": "guest"}


def is_older(data: object) -> bool:
    """Whether the data predates the present format. Raises NewerFormat."""
    return format_in(data) < FORMAT


def migrated_record(data: Any) -> Any:
    """The record in the present format. Invalid data is passed on, for `read_record` to report."""
    if not 0 < format_in(data) < FORMAT:
        return data
    record = with_keys_freed(data, Record, _ANY_RECORD, _NEW_IN_FORMAT_3)
    for key, value in record.items():
        if squash(key) == "moves" and isinstance(value, list):
            record[key] = list(map(migrated_move, value))
    return record | _marks_of_an_import(record)


def _marks_of_an_import(record: dict[str, Any]) -> dict[str, Any]:
    """The `start_unknown` and `imported_names` that format 1 didn't set on an imported record."""
    if has_made_up_start(record):
        return {"start_unknown": True}
    made_from = family_name(str(record.get("id")))
    if "imported_names" in record or not re.fullmatch("[0-9a-f]{16}", made_from):
        return {}
    with suppress(Malformed):
        head = read_record(record | {"moves": []})
        options, start = game_named(head.game).options_type.read(head.options), head.known_start
        if made_from == id_from_set_up(head.game, head.players, options, None):
            return {"imported_names": head.players, "start_unknown": True}
        # Games copied from paper may share a date, but a time of day identifies a game as an id does.
        on_paper = start and start.time() == time()
        if on_paper and made_from == id_from_set_up(head.game, head.players, options, start):
            return {"imported_names": head.players}
    return {}


def has_made_up_start(record: dict[str, Any]) -> bool:
    """Format 1 didn't mark undated imports; their `started` has microseconds."""
    unmarked = "imported_names" in record and field_of(record, "start_unknown") is None
    return unmarked and bool(re.search(r":\d\d\.\d{6}Z$", str(record.get("started"))))


def migrated_move(move: Any) -> Any:
    if not isinstance(move, dict):
        return move
    if move.get("role") not in _SPELT_OUT_ROLES.values() and "role" in map(squash, move):
        move = with_keys_freed(move, Move, {})
    if role := _SPELT_OUT_ROLES.get(str(move.get("entered_by"))):
        return {key: value for key, value in move.items() if key != "entered_by"} | {"role": role}
    return move


def with_keys_freed(
    data: dict[str, Any], model: type[Tolerant], least: dict[str, Any], new: Collection[str] = ()
) -> dict[str, Any]:
    """Rename to `former_KEY` any unknown key of an older file that clashes with a field added since.

    A value that is valid for the field stays, unless the field is in `new`. `least` has the other
    fields that `model` needs in order to check that value.
    """
    freed: dict[str, Any] = {}
    for key, value in data.items():
        field = str(respell(key, model.quiet_keys))
        if field in model.quiet_keys:
            taken = field in new or field in freed or (field != key and field in data)
            key = f"former_{key}" if taken or not _reads(model, least | {field: value}) else field
        freed[key] = value
    return freed


def _reads(model: type[Tolerant], data: dict[str, Any]) -> bool:
    try:
        model.read(data)
    except Malformed:
        return False
    return True
