"""Formats 1 and 2, brought up to the present one as they are read. No other rule knows of them.

What takes more than one record to see is in storage/games/migration.py.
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
    """Raises NewerFormat."""
    return format_in(data) < FORMAT


def migrated_record(data: Any) -> Any:
    """What is no record at all is left for `read_record` to describe."""
    if not 0 < format_in(data) < FORMAT:
        return data
    record = with_keys_freed(data, Record, _ANY_RECORD, _NEW_IN_FORMAT_3)
    for key, value in record.items():
        if squash(key) == "moves" and isinstance(value, list):
            record[key] = list(map(migrated_move, value))
    return record | _marks_of_an_import(record)


def _marks_of_an_import(record: dict[str, Any]) -> dict[str, Any]:
    """What format 1 left unsaid about a record that came without a date or an id."""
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
        # Paper scores may share a date. A time of day marks one game, as an id of its own does.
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
    """Unknown keys were kept, so an older file may hold anything under what is now a field.

    That stays, under `former_KEY`. `least` is what `model` needs besides, and no `new` field is taken.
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
