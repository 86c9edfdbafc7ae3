"""Writing over a backup, very large files, and a new file's first write."""

import json
import subprocess
import sys

import pytest

from companion.game.rules import Game
from companion.match import Match
from storage.exchange import take_in
from storage.folder import Folder
from storage.library import Library
from storage.reader import read_parcel
from tests.companion.random_play import random_game
from tests.storage.command import exported, imported, run, try_import
from tests.storage.shelf import MemoryDisk, as_json, opened, record, score, start

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")


@pytest.fixture
def week(here):
    """A folder with two finished games, and a place for its backups."""
    library = opened(here)
    games = [start(library, (1, 2), limit=1) for _ in range(2)]
    (backups := here.with_name("backups")).mkdir()
    return games, backups


def export(here, file):
    ran = run("export", file, "--data", here)
    assert ran.status == 0
    return ran.out, {path.name: path.read_bytes() for path in file.parent.iterdir() if path != file}


@pytest.mark.parametrize("name", ["week.json", "week.csv"])
@pytest.mark.parametrize("mishap", ["emptied", "damaged", "one for another"])
def test_a_file_with_games_that_the_new_one_lacks_is_kept_beside_it(here, week, name, mishap):
    games, backups = week
    export(here, backups / name)
    good = (backups / name).read_bytes()
    if mishap == "damaged":
        (here / f"games/{games[0]}.json").write_text("{")
    else:
        for game in games:
            (here / f"games/{game}.json").unlink()
    if mishap == "one for another":
        imported(here, *(record((n, 2), options={"limit": 1}, started="2020-01-01") for n in range(3)))
    said, kept = export(here, backups / name)
    [(kept_name, content)] = kept.items()
    assert content == good != (backups / name).read_bytes()
    assert kept_name in said and kept_name.endswith(name[-4:])
    assert export(here, backups / name)[1] == kept


def test_so_is_one_with_a_later_version_and_one_that_cant_be_read(here, elsewhere, week):
    games, backups = week
    imported(elsewhere, exported(here))
    opened(elsewhere).change(games[0], Match.undo)
    earlier = [exported(elsewhere), b'{"format": 4, "games": []}', exported(elsewhere)[:-40]]
    for content in earlier:
        (backups / "week.json").write_bytes(content)
        kept = export(here, backups / "week.json")[1]
    assert sorted(kept.values()) == sorted(earlier)


def test_an_ordinary_weeks_backup_just_replaces_the_last(here, week):
    games, backups = week
    export(here, backups / "week.json")
    library = opened(here)
    library.change(games[0], lambda match: match.note(deleted=True))
    library.change(games[1], Match.undo)
    score(library, games[1], (5, 5))
    start(library)
    assert export(here, backups / "week.json")[1] == {}


@pytest.mark.parametrize(
    "resave", [bytes, lambda csv: csv.decode("utf-8-sig").replace(",", ";").encode("utf-16")]
)
def test_our_own_spreadsheet_is_named_for_what_it_is(here, elsewhere, week, resave):
    ran = try_import(elsewhere, resave(exported(here, "results.csv")))
    assert ran.status == 2 and "spreadsheet of results" in ran.err and "ends in .json" in ran.err


def test_a_new_file_is_written_once():
    written = []

    class Watched(MemoryDisk):
        def write(self, name, content):
            written.append(name)
            super().write(name, content)

    game = start(Library(Watched()))
    assert written == [f"games/{game}.json", "household.json"]


@pytest.mark.parametrize(
    "then", [lambda disk: disk.rename("games/a", "old/a"), lambda disk: disk.write("games/a", b"2")]
)
def test_a_new_file_is_synced_before_an_older_one_is_moved_or_replaced(here, monkeypatch, then):
    (disk := Folder(here)).write("games/a", b"1")
    older_at_each_sync = []
    monkeypatch.setattr(
        "storage.folder._sync_folder", lambda _: older_at_each_sync.append(disk.read("games/a"))
    )
    with disk.locked():
        disk.write("games/b", b"1")
        then(disk)
    assert older_at_each_sync[0] == b"1"


LAYOUTS = {
    "compact": lambda backup: json.dumps(backup, separators=(",", ":")),
    "indented": lambda backup: json.dumps(backup, indent="\t").replace("\n", "\r\n"),
    "games last": lambda backup: json.dumps({"later": {"games": [1]}, "x": '"games":['} | backup),
    "respelt": lambda backup: json.dumps(backup).replace('"games"', '" Games"'),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_backups_games_read_as_their_records_do(layout):
    games = [random_game("rats-to-riches", seed, 9, ["]},{", '"\\']) for seed in range(3)]
    games[0]["later"] = {"moves": [{"moves": 1}]}
    content = LAYOUTS[layout]({"players": [], "games": games, "settings": {"theme": "dark"}}).encode()
    parcel, alone = read_parcel("file", content), list(map(Match.read, games))
    assert [(one.written(), one.states) for one in parcel.matches] == [
        (one.written(), one.states) for one in alone
    ]
    assert (parcel.matches[-1].written(), len(parcel.matches[1:])) == (alone[2].written(), 2)
    assert parcel.backup.settings.theme == "dark"


@pytest.mark.parametrize(
    "head", [lambda n: {"id": f"g{n}"}, lambda n: {"started": "2026-03-01"}], ids=["ids", "none"]
)
def test_an_import_replays_each_game_once_and_the_next_start_none(monkeypatch, head):
    applied, apply = [], Game.apply
    monkeypatch.setattr(Game, "apply", lambda *given: applied.append(1) or apply(*given))
    backup = as_json({"games": [record((n, 1), (1, 2), **head(n)) for n in range(30)]})
    take_in(library := Library(MemoryDisk()), [read_parcel("file", backup)])
    assert (len(Library(library.disk).summaries()), len(applied)) == (30, 60)


def import_under_a_cap(here, content, megabytes):
    (file := here.with_name("large.json")).write_bytes(content)
    script = f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({megabytes} << 20,) * 2); "
    script += "import sys; from views.launch.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "import", file, "--data", here]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@linux_only
@pytest.mark.slow
def test_a_backup_imports_in_less_memory_than_its_games_would_take_together(here):
    game = random_game("rats-to-riches", 1, 200, 3, {"target": 10**6})
    ran = import_under_a_cap(here, as_json({"games": [game | {"id": f"g{n}"} for n in range(500)]}), 170)
    assert (ran.returncode, ran.stdout) == (0, "500 games added\n")


@linux_only
@pytest.mark.parametrize(
    "piece", [b"[]", b"{}", b'"ab"', b"257", b"1.5", b"null", b'["ab"]  ', b"[[null]]        "]
)
@pytest.mark.slow
def test_fifty_megabytes_of_anything_are_refused_for_a_limit_within_a_gigabyte(here, piece):
    pieces = (piece + b",") * ((50 * 2**20 - 999) // (len(piece) + 1))
    ran = import_under_a_cap(here, as_json(record(later=["@"])).replace(b'"@"', pieces + b"0"), 1000)
    assert ran.returncode == 2 and "more than" in ran.stderr


@linux_only
@pytest.mark.parametrize("wrapping", [b"%b", b'{"games":[%b]}'], ids=["record", "backup"])
@pytest.mark.slow
def test_millions_of_moves_get_the_usual_refusal(here, wrapping):
    moves = b",".join([b'{"do":"next"}'] * 3_500_000)
    game = b'{"format":1,"game":"rats-to-riches","players":["Ana","Bo"],"moves":[%b]}' % moves
    ran = import_under_a_cap(here, wrapping % game, 1000)
    assert ran.returncode == 2 and "a game can have 20,000 moves at most. Nothing was imported." in ran.stderr
