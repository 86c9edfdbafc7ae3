"""Files as people really save them, bad files, and the limits."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from storage.files import json_text
from storage.files.json_text import LARGEST_FILE
from storage.reader import BadFile, read_parcel
from tests.storage.command import exported, games_in, imported, try_import
from tests.storage.shelf import as_json, record

GAME = record((7, 12), players=["Zoë", "Bo"], options={"end": "bust", "limit": 50})
TEXT = json.dumps(GAME, indent=1, ensure_ascii=False)
SAVED_AS = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 unmarked": TEXT.encode("utf-16-le"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "key order": json.dumps(GAME, sort_keys=True).encode(),
    "letter case": TEXT.upper().replace("ZOË", "Zoë").replace("BO", "Bo").encode(),
    "spaces": TEXT.replace('"round"', '" round "').replace('"end"', '"end "').replace("-", " ").encode(),
    "quoted numbers": TEXT.replace("7", '"7"').replace("50", '" 50"').replace(": 1,", ': "1",').encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_record_is_read_however_it_was_saved(here: Path, way: str) -> None:
    assert imported(here, SAVED_AS[way], GAME) == "1 game added; 1 game already here"
    [game] = games_in(here)
    assert {key: game[key] for key in GAME} == GAME | {"format": 3}


def nested(depth: int) -> dict[str, Any]:
    """A record whose brackets go this deep."""
    return record(later=json.loads("[" * (depth - 1) + "]" * (depth - 1)))


def long_game(moves: int) -> dict[str, Any]:
    return record(moves=[{"do": "turn", "seat": 0}] * moves)


BAD: list[tuple[object, str]] = [
    (b"", "the file is empty"),
    (b'{"format": 1,\n "game" 5}', "not valid JSON at line 2, column 9"),
    *(
        (TEXT.replace("Zoë", name).encode(code_page), "use Save As with UTF-8")
        for name, code_page in (
            ("Zoë", "cp1252"),
            ("Łukasz", "cp1250"),
            ("Çağla", "cp1254"),
            ("Іван", "cp1251"),
        )
    ),
    (b'{"format": 1, "players": ["A\nB"]}', "column 29: Invalid control character. Nothing"),
    ([GAME], "neither a game record nor a backup"),
    (b'{"games": [], "games": []}', "'games' is given twice"),
    (as_json(GAME).replace(b'"limit"', b'"limit": 5, "limit"'), "'limit' is given twice"),
    (record(later=float("nan")), "'NaN' is not a number"),
    (b"9" * 5000, "far too long"),
    (record(later="\ud83d"), "half a character"),
    (record(later="\\ud83d\udc31"), "half a character"),
    (record(options={"limti": 5}), "'limti' is not an option of this game; did you mean 'limit'?"),
    (record(options={"end": "bsut"}), "did you mean 'bust'?"),
    (record(id="../outside"), "id: "),
    (record(format=4), "newer version"),
    (record(format=4.0), "newer version"),
    ({"format": 4, "games": 5}, "newer version"),
    ({"format": 4.0, "games": []}, "newer version"),
    (record(players=["A" * 41, "Bo"]), "40 characters at most"),
    (record(moves=[{"do": "join", "name": "A" * 41}]), "40 characters at most"),
    (long_game(20_001), "20,000 moves at most"),
    ({"games": [record((1, 99)), long_game(20_001)]}, "game 2: moves: a game can have 20,000 moves at most"),
    (record(players=["A"] * 20_001), "more than 20,000 entries"),
    (record(later={str(key): [] for key in range(1001)}), "more than 1,000 fields"),
    (b"  ", "file is empty"),
    (b'{"games": [], "Games": []}', "'games' is given twice"),
    ({"games": [record(), 5]}, "game 2: it should be an object in braces"),
    ({"games": [record(later=float("nan"))]}, "'NaN' is not a number"),
    (nested(33), "nested more than 32 deep"),
    ({"games": [nested(33)]}, "nested more than 32 deep"),
]


@pytest.mark.parametrize(("content", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_a_bad_file_is_named_with_its_cause(here: Path, content: object, cause: str) -> None:
    ran = try_import(here, content)
    assert (ran.status, ran.out) == (2, "")
    assert "file1.json: " in ran.err and cause in ran.err
    assert not here.exists()


@pytest.mark.parametrize(
    "game",
    [
        record(players=["🐱" * 40, '\\"' + "[" * 38], later="\\ud83d"),
        long_game(20_000),
        nested(32),
    ],
    ids=["names", "moves", "nesting"],
)
@pytest.mark.slow
def test_a_game_at_a_limit_goes_through_a_backup(here: Path, elsewhere: Path, game: dict[str, Any]) -> None:
    imported(here, game)
    assert imported(elsewhere, exported(here)) == "1 game added"


@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_a_backup_that_is_cut_off_anywhere_says_so(ensure_ascii: bool) -> None:
    backup = {"games": [GAME | {"deleted": False, "later": [None, -1.5]}], "settings": {}}
    content = json.dumps(backup, ensure_ascii=ensure_ascii).encode()
    for length in range(1, len(content)):
        with pytest.raises(BadFile, match=r"cut off before its end; copy or send it again$"):
            read_parcel("file", content[:length])


def test_the_limit_on_size_is_50_mb() -> None:
    content = as_json(GAME).ljust(50 * 2**20)
    assert read_parcel("big", content).matches[0].outcome.scores == (7, 12)
    with pytest.raises(BadFile, match="big: the file is larger than the limit of 50 MB"):
        read_parcel("big", content + b" ")


def filled(key: str, piece: bytes) -> bytes:
    before, after = as_json(record() | {key: ["@"]}).split(b'"@"')
    return before + (piece + b",") * ((LARGEST_FILE - 200) // (len(piece) + 1)) + piece + after


HUGE: list[tuple[Callable[[], bytes], str]] = [
    (lambda: b"[" * LARGEST_FILE, "nested more than 32"),
    (lambda: filled("moves", b"{}"), "more than 6,000,000 lists and objects"),
    (lambda: filled("moves", b'{"do":"round","scores":[10,10,10,10]}'), "20,000 moves at most"),
    (lambda: as_json(record(players=["A" * (LARGEST_FILE - 200), "Bo"])), "40 characters at most"),
]


@pytest.mark.parametrize(("make", "cause"), HUGE, ids=[cause for _, cause in HUGE])
@pytest.mark.slow
def test_a_file_just_under_50_mb_meets_the_other_limits(make: Callable[[], bytes], cause: str) -> None:
    with pytest.raises(BadFile, match=cause) as refusal:
        read_parcel("big", make())
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"[" + (b'{"a":"b"},' * 300_000 + b'{"moves":[]},') * 3, "1,500,000 values"),
        (lambda: b"[" + b'"a:",' * 1_500_002, "1,500,000 values"),
        (lambda: b"[" + b'["a"],' * 1_500_002, "1,500,000 values"),
        (lambda: b"{" + b'"a":[],' * 1001, "1,000 fields"),
    ],
    ids=["objects between records", "texts with colons", "lists of a text", "fields"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32-be"])
@pytest.mark.slow
def test_what_would_fill_the_memory_is_refused_before_the_parser_reaches_its_end(make, cause, encoding):
    """Each is cut off, which is what the parser would say if it got that far."""
    with pytest.raises(BadFile, match=cause):
        read_parcel("big", make().decode().encode(encoding))


def test_the_limit_on_values_is_for_each_game_of_a_backup(monkeypatch):
    monkeypatch.setattr(json_text, "MOST_VALUES", 1000)
    game = record((7, 12), (3, 4), later={"a": [1.5, True, None, {"b": [[2]]}]}, note='":' * 1000)
    assert len(read_parcel("backup", as_json({"games": [game] * 150})).matches) == 150


def test_a_text_that_looks_like_many_fields_is_only_a_text():
    assert read_parcel("file", as_json(GAME | {"later": '"a":1,' * 20_000})).matches
