"""A data folder, a backup and a link that format 2 wrote in New York. Never write them again."""

import json
import shutil

import pytest

from companion.game.rules import Game
from companion.match import Match
from storage.exchange.links import code_in, read_link
from tests.storage.command import exported, games_in, imported
from tests.storage.shelf import ROOT, files_in, found, opened, record
from tests.storage.versions.test_merging import stored_by_the_release

FIXTURES = ROOT / "tests/fixtures"
BACKUP = (FIXTURES / "format-2-backup.json").read_bytes()
NEW_YORK, TOKYO = "EST5EDT", "JST-9"
RESULTS = """\
,Snap,Ana,7,1,true
,Snap,Bob,1,2,false
2025-06-10,Snap,Ana,1,2,false
2025-06-10,Snap,Bob,2,1,true
2025-06-10,Snap,Ana,3,1,true
2025-06-10,Snap,Bob,2,2,false
2025-06-10,Snap,Ana,4,1,true
2025-06-10,Snap,Bob,2,2,false
2025-11-14,Uno,Sam,3,2,false
2025-11-14,Uno,Sam (2),8,1,true
2025-12-31,rat-a-tat-cat,Ana,6,1,true
2025-12-31,rat-a-tat-cat,Bob,9,2,false
2026-01-09,Uno,Ana,1,2,false
2026-01-09,Uno,Bob,10,1,true
2026-01-09,Uno,Ana,6,1,true
2026-01-09,Uno,Bob,5,2,false
""".splitlines()


def results(folder):
    return exported(folder, "results.csv").decode().replace('"', "").splitlines()[1:]


@pytest.fixture
def library(here, zone):
    zone(NEW_YORK)
    shutil.copytree(FIXTURES / "data-format-2", here)
    return opened(here)


def test_every_game_opens_and_keeps_the_day_of_its_first_reading(library, here, zone):
    before = files_in(here / "games")
    assert (results(here), library.problems) == (RESULTS, [])
    zone(TOKYO)
    (here / "index.json").unlink()
    assert (results(here), files_in(here / "games")) == (RESULTS, before)
    assert imported(here, BACKUP) == "9 games already here"
    assert results(here) == RESULTS


def test_its_backup_gives_the_same(elsewhere, zone):
    zone(NEW_YORK)
    imported(elsewhere, BACKUP)
    assert results(elsewhere) == RESULTS
    assert opened(elsewhere).household.settings.marked == {"young": {"bo": True}}


def test_nothing_that_a_record_held_is_lost(library, here):
    now = {game["id"]: game for game in games_in(here)}
    for was in json.loads(BACKUP)["games"]:
        record = now[was["id"]]
        assert Match.read(record).head.played_at == Match.read(was).head.played_at
        for key in was.keys() - {"format", "played_at"}:
            assert record.get("former_day" if key == "day" else key, False) == was[key], key


def test_its_fork_its_undo_and_its_household(library):
    assert [one.id for one in library.summaries() if one.needs_choice] == ["forked-copy1"]
    assert library.change("undone", Match.undo).outcome.scores == (2, 5)
    assert found(library, "new-year").moves[0].author.role == "host"
    household = library.household
    assert (household.people.players["sam2"].hidden, set(household.people.history.edited)) == (
        True,
        {("bo", "name"), ("sam2", "hidden")},
    )
    settings = household.settings
    assert (settings.theme, settings.head_starts) == ("dark", {"rat-a-tat-cat": {"ana": 5}})
    assert (settings.marked, settings.last_options) == (
        {"young": {"bo": True}},
        {"rat-a-tat-cat": {"limit": 1}},
    )


def test_its_lineages_still_tell_older_from_newer(library, here):
    library.change("noted", Match.undo)
    assert imported(here, BACKUP) == "9 games already here"
    assert not found(opened(here), "noted").over


def test_its_link(zone):
    zone(NEW_YORK)
    match = read_link(code_in((FIXTURES / "format-2-link.txt").read_text()))
    assert (match.outcome.winners, match.head.note, str(match.head.day)) == ([1], "At the lake", "2025-11-14")


def test_different_games_that_it_filed_as_copies_are_replayed_at_one_start_only(library, here, monkeypatch):
    library.summaries()
    library.save()
    monkeypatch.delattr(Game, "apply")
    assert sum(one.counts for one in opened(here).summaries()) == 8


def test_a_backup_of_more_than_a_hundred_such_games_imports(here):
    imported(here, record((0, 36), options={"limit": 1}, started="2026-03-01"))
    [first] = games_in(here)
    as_written = {key: first[key] for key in first.keys() - {"day", "order"}} | {"format": 2}
    games = [
        as_written | {"id": f"{first['id']}-copy{n}", "moves": record((n % 30, n // 30))["moves"]}
        for n in range(1, 102)
    ]
    assert imported(here, {"format": 2, "games": games}) == "101 games added"


@pytest.mark.parametrize(
    "key", ["note", "Note", "day", "Day", "order", "finished", "lineage", "notes", "days"]
)
def test_an_older_record_keeps_whatever_it_held_under_a_key_that_is_now_a_field(here, key):
    moves = [{"do": "round", "scores": [1, 2], "role": "dealer"}]
    stored_by_the_release(here, record(id="g", moves=moves) | {key: [7]})
    [game] = games_in(here)
    assert [7] in (game.get(key), game.get(f"former_{key}")) and game["moves"][0]["former_role"] == "dealer"
