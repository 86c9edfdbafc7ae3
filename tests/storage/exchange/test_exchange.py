"""Import and export: nothing is added twice, and nothing is lost."""

import cProfile
import json
from pathlib import Path
from typing import Any

import pytest

from companion.game.titles import GAMES
from companion.match import Match
from storage.exchange import take_in
from storage.library import Library
from storage.reader import read_parcel
from storage.versions.merging import Fate
from tests.companion.random_play import random_game
from tests.storage.command import exported, games_in, imported, try_import
from tests.storage.shelf import (
    FailingFolder,
    MemoryDisk,
    as_json,
    files_in,
    found,
    opened,
    record,
    score,
    start,
    totals,
)

with_and_without_id = pytest.mark.parametrize("head", [{}, {"id": "g1"}, {"id": "g" * 64}])


def rounds_in(folder: Path) -> list[list[list[int]]]:
    return sorted([move["scores"] for move in game["moves"]] for game in games_in(folder))


@with_and_without_id
def test_importing_twice_adds_nothing(here: Path, head: dict[str, Any]) -> None:
    game = record((1, 2), **head)
    assert imported(here, game, game) == "1 game added; 1 game already here"
    before = files_in(here)
    assert imported(here, game) == "1 game already here"
    assert imported(here, exported(here)) == "1 game already here"
    assert files_in(here) == before


@with_and_without_id
def test_a_game_is_known_again_after_play_and_a_rename(here: Path, head: dict[str, Any]) -> None:
    imported(here, record((1, 2), **head))
    library = opened(here)
    score(library, library.summaries()[0].id, (3, 4))
    library.household.people.remember([library.household.people.roster[0].changed(name="Anna")])
    library.save()
    assert imported(here, record((1, 2), **head)) == "1 game already here"


def test_export_import_export_gives_the_same_backup(here: Path, elsewhere: Path) -> None:
    games = [random_game(key, seed, 60, extras=True) for key in GAMES for seed in range(8)]
    assert imported(here, *games) == "32 games added"
    assert imported(here, *games) == "32 games already here"
    library = opened(here)
    library.household.set(theme="dark")
    start(library, (1, 2))
    backup = exported(here)
    assert imported(elsewhere, backup) == "33 games added"
    assert exported(elsewhere) == backup


@with_and_without_id
def test_a_game_that_differs_is_kept_beside_the_stored_one(here: Path, head: dict[str, Any]) -> None:
    imported(here, record((1, 2), (3, 4), **head))
    other = record((1, 2), (9, 9), (5, 6), **head)
    assert imported(here, other).startswith("1 game kept as a copy" if head else "1 game added")
    assert imported(here, other) == "1 game already here"
    assert rounds_in(here) == [[[1, 2], [3, 4]], [[1, 2], [9, 9], [5, 6]]]


@pytest.mark.parametrize("difference", [{"players": ["Cy", "Di"]}, {"options": {"limit": 5}}])
def test_the_same_id_and_moves_dont_make_the_same_game(here: Path, difference: dict[str, Any]) -> None:
    both = record((1, 2), id="g1"), record((1, 2), id="g1", **difference)
    assert imported(here, *both).startswith("1 game added; 1 game kept as a copy")
    assert imported(here, {"games": both}) == "2 games already here"


@with_and_without_id
def test_a_longer_version_continues_the_game(here: Path, head: dict[str, Any]) -> None:
    imported(here, record((1, 2), **head))
    longer = record((1, 2), (3, 4), draft={"hands": {"1": 5}}, **head)
    longer["moves"].append({"do": "join", "name": "Cy"})
    assert imported(here, longer) == "1 game continued"
    assert imported(here, longer, record((1, 2), **head)) == "2 games already here"
    [game] = games_in(here)
    assert (game["draft"], game["revision"]) == ({"hands": {"1": 5}}, 1)
    assert [player.name for player in opened(here).household.people.roster] == ["Ana", "Bo", "Cy"]
    assert totals(here, game["id"]) == (4, 6, 6)
    undone = [opened(here).change(game["id"], Match.undo).outcome.scores for _ in range(3)]
    assert undone == [(4, 6, 6), (4, 6), (1, 2)]


def test_two_devices_swapping_backups_settle_on_both_versions(here: Path, elsewhere: Path) -> None:
    game_id = start(opened(here), (1, 1))
    imported(elsewhere, exported(here))
    score(opened(here), game_id, (2, 2))
    score(opened(elsewhere), game_id, (3, 3))
    for _ in range(3):
        imported(elsewhere, exported(here))
        imported(here, exported(elsewhere))
    assert rounds_in(here) == rounds_in(elsewhere) == [[[1, 1], [2, 2]], [[1, 1], [3, 3]]]


def test_entries_of_one_backup_stay_games_of_their_own(here: Path) -> None:
    ids = ("g1-copy2", "g1", "g1-copy1")
    games = [record((1, 2)), record((1, 2), (3, 4)), record(), *(record((1, 2), id=one) for one in ids)]
    assert imported(here, {"games": games}) == "6 games added"
    assert imported(here, {"games": games}) == "6 games already here"
    assert set(ids) < {game["id"] for game in games_in(here)}


def test_an_import_takes_the_later_name_and_keeps_this_households_settings(
    here: Path, elsewhere: Path
) -> None:
    for folder, name, theme in ((here, "Anna", "dark"), (elsewhere, "Annie", "light")):
        start(library := opened(folder))
        library.household.people.remember([library.household.people.players["ana"].changed(name=name)])
        library.household.set(theme=theme)
        library.save()
    imported(here, exported(elsewhere))
    assert [game["players"] for game in games_in(here)] == [["Annie", "Bo"]] * 2
    assert opened(here).household.settings.theme == "dark"


def test_a_name_finds_its_player_and_two_of_one_name_stay_two(here: Path) -> None:
    start(opened(here))
    imported(here, record(players=["Ana", "Ana"]))
    first, second = games_in(here)[1]["people"]
    assert first["id"] == "ana" != second["id"]


def test_a_game_imported_at_the_highest_revision_can_be_played_on(here: Path) -> None:
    imported(here, record(id="g1", revision=2**53 - 1))
    score(opened(here), "g1", (1, 2))
    assert totals(here, "g1") == (1, 2)


def test_a_setting_from_a_later_version_is_kept(here: Path) -> None:
    imported(here, {"games": [], "settings": {"self": 1}})
    assert json.loads(exported(here))["settings"] == {"self": 1}


def test_one_bad_file_stops_them_all(here: Path, elsewhere: Path) -> None:
    start(opened(here))
    before = files_in(here)
    for folder in (here, elsewhere):
        ran = try_import(folder, record((1, 2)), {"games": [record(), record((1, 2), (1, 37))]})
        assert (ran.status, ran.out) == (2, "")
        assert "file2.json: game 2: move 2: " in ran.err and "0 to 36" in ran.err
    assert files_in(here) == before
    assert not elsewhere.exists()


def test_an_import_that_the_disk_stopped_can_be_run_again(here: Path) -> None:
    backup = as_json({"games": [record((1, number), id=f"g{number}") for number in range(4)]})
    disk = FailingFolder(here)
    disk.unwritable = ("games/g2",)
    with pytest.raises(OSError, match="No space"):
        take_in(Library(disk), [read_parcel("backup", backup)])
    assert imported(here, backup) == "2 games added; 2 games already here"
    library = opened(here)
    assert len(library.household.people.roster) == 2
    assert found(library, "g0").head.people == found(library, "g3").head.people


@pytest.mark.parametrize("kind", ["ids", "no ids", "one id", "all strangers"])
def test_the_work_of_an_import_grows_in_line_with_its_games(kind: str) -> None:
    def game(n: int) -> dict[str, Any]:
        heads: dict[str, dict[str, Any]] = {
            "ids": {"id": f"g{n}"},
            "one id": {"id": "g"},
            "all strangers": {"players": [f"A{n}", f"B{n}"]},
        }
        return record((1, 1), (n % 37, n // 37), **heads.get(kind, {}))

    def calls(count: int) -> int:
        """Calls rather than seconds, so that a busy machine can't fail this."""
        parcel = read_parcel("backup", as_json({"games": [game(n) for n in range(count)]}))
        with cProfile.Profile() as profile:
            fates = take_in(Library(MemoryDisk()), [parcel])
        assert fates[Fate.ADDED] + fates[Fate.COPIED] == count
        return sum(entry.callcount for entry in profile.getstats())

    calls(2)  # the first use builds the models
    assert calls(200) < 4.2 * calls(50)
