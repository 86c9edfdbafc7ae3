"""Files that are damaged, missing, stale or from a newer version."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path

import pytest

from storage.exchange import backup_file, take_in
from storage.files.document import Damaged
from storage.folder import Folder
from storage.games.game_file import GameFile
from storage.library import Library, NoSuchGame
from storage.reader import read_parcel
from tests.storage.shelf import ANA, CY, FailingFolder, files_in, found, opened, score, start, totals

Spoil = Callable[[bytes], bytes]


def swap(old: bytes, new: bytes) -> Spoil:
    def spoil(content: bytes) -> bytes:
        assert old in content
        return content.replace(old, new, 1)

    return spoil


ANY_FILE: dict[str, Spoil] = {
    "empty": lambda _: b"",
    "blank": lambda _: b" \n",
    "cut short": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: bytes(len(content)),
    "binary": lambda _: bytes(range(128, 256)),
    "a list": lambda _: b"[]",
    "no table": lambda _: b"{}",
    "odd tables": lambda _: b'{"game":[],"household":3,"index":null}',
    "odd documents": lambda _: b'{"game":{"1":[]},"household":{"1":"x"},"index":{"1":7}}',
    "a second document": swap(b'{"1":', b'{"x":{},"1":'),
    "bottomless": lambda _: b"[" * 100_000,
}
GAME = ANY_FILE | {
    "no record": swap(b'"record"', b'"rec"'),
    "an impossible move": swap(b"[1,2]", b"[1,2,3]"),
    "an unknown game": swap(b"rat-a-tat-cat", b"chess"),
    "odd undo": swap(b'"undo":[]', b'"undo":[{"at":Infinity,"drop":0,"put":[]}]'),
}
HOUSEHOLD = ANY_FILE | {"a nameless player": swap(b'"Ana"', b'""'), "a bad id": swap(b'"ana"', b"5")}
INDEX = ANY_FILE | {"a wrong digit": swap(b'"Ana",1,', b'"Ana",7,'), "newer": swap(b'n":', b'n":99')}
NEWER: dict[str, Spoil] = {
    "same shape": swap(b'"format":3', b'"format":4'),
    "another shape": lambda _: b'{"format":4,"anything":[]}',
}


def spoilt(path: Path, spoil: Spoil) -> bytes:
    path.write_bytes(content := spoil(path.read_bytes()))
    return content


def set_aside(folder: Path) -> list[bytes]:
    return list(files_in(folder / "damaged").values())


@pytest.mark.parametrize("shape", GAME)
def test_a_damaged_game_is_set_aside_and_the_others_open(tmp_path: Path, shape: str) -> None:
    library = opened(tmp_path)
    lost, whole = start(library, (1, 2)), start(library, (3, 4))
    library.summaries()
    content = spoilt(tmp_path / f"games/{lost}.json", GAME[shape])

    library = opened(tmp_path)
    assert [one.id for one in library.summaries()] == [whole]
    [problem] = library.problems
    assert lost in problem and "damaged/" in problem
    assert set_aside(tmp_path) == [content]
    assert totals(tmp_path, whole) == (3, 4)


def test_a_game_damaged_while_open_is_saved_again_from_memory(tmp_path: Path) -> None:
    library = opened(tmp_path)
    game_id = start(library, (1, 2))
    for content in (b"first", b"second"):
        (tmp_path / f"games/{game_id}.json").write_bytes(content)
        assert [one.id for one in library.summaries()] == [game_id]
        library.save()
    assert totals(tmp_path, game_id) == (1, 2)
    assert sorted(set_aside(tmp_path)) == [b"first", b"second"]


def test_a_file_mended_meanwhile_is_not_set_aside(tmp_path: Path) -> None:
    game_id = start(opened(tmp_path), (1, 2))
    path = tmp_path / f"games/{game_id}.json"
    good = path.read_bytes()
    path.write_bytes(b"")
    file = GameFile(Folder(tmp_path), game_id)
    with pytest.raises(Damaged):
        file.load()
    path.write_bytes(good)
    assert file.set_aside() is None
    assert totals(tmp_path, game_id) == (1, 2)


@pytest.mark.parametrize("already_open", [False, True])
@pytest.mark.parametrize("shape", [*NEWER, "newer record"])
def test_a_newer_game_is_left_untouched(tmp_path: Path, shape: str, already_open: bool) -> None:
    library = opened(tmp_path)
    newer, ours = start(library, (1, 2)), start(library)
    backup = backup_file(library)
    path = tmp_path / f"games/{newer}.json"
    content = spoilt(path, NEWER.get(shape, swap(b'"record":{"format":3', b'"record":{"format":4')))

    library = library if already_open else opened(tmp_path)
    assert [one.id for one in library.summaries()] == [ours]
    with pytest.raises(NoSuchGame):
        score(library, newer, (1, 1))
    take_in(library, [read_parcel("backup", backup)])
    [problem] = library.problems
    assert newer in problem and "newer version" in problem
    assert path.read_bytes() == content


@pytest.mark.parametrize("shape", HOUSEHOLD)
def test_a_damaged_household_is_set_aside_and_the_games_name_the_players(tmp_path: Path, shape: str) -> None:
    start(opened(tmp_path), (1, 2))
    content = spoilt(tmp_path / "household.json", HOUSEHOLD[shape])
    library = opened(tmp_path)
    library.summaries()
    library.save()
    [problem] = library.problems
    assert "damaged/household" in problem
    assert set_aside(tmp_path) == [content]
    assert [opened(tmp_path).name_of(one) for one in ("ana", "bo")] == ["Ana", "Bo"]


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"{")])
def test_a_household_lost_while_open_is_saved_again(tmp_path: Path, lose: Callable[[Path], object]) -> None:
    library = opened(tmp_path)
    library.household.people.remember([CY])
    library.household.set(theme="dark")
    library.save()
    lose(tmp_path / "household.json")
    library.summaries()
    library.save()
    household = opened(tmp_path).household
    assert (household.people.roster, household.settings.theme) == ([CY], "dark")


def test_a_backup_restores_what_the_games_dont_know_of_the_players(tmp_path: Path) -> None:
    library = opened(tmp_path)
    start(library)
    library.household.people.merge("bo", "ana")
    backup = read_parcel("backup", backup_file(library))
    (tmp_path / "household.json").unlink()
    take_in(opened(tmp_path), [backup])
    assert opened(tmp_path).household.people.roster == [ANA]


@pytest.mark.parametrize("shape", NEWER)
def test_a_newer_household_is_left_untouched_and_play_goes_on(tmp_path: Path, shape: str) -> None:
    start(opened(tmp_path))
    content = spoilt(tmp_path / "household.json", NEWER[shape])
    library = opened(tmp_path)
    assert "newer version" in library.problems.pop()
    library.household.set(theme="dark")
    assert totals(tmp_path, start(library, (5, 6))) == (5, 6)
    assert (tmp_path / "household.json").read_bytes() == content
    assert library.problems == []


def test_files_that_couldnt_be_read_once_are_tried_again(tmp_path: Path) -> None:
    game_id = start(opened(tmp_path), (1, 2))
    disk = FailingFolder(tmp_path)
    disk.unreadable = ("",)
    library = Library(disk)
    library.household.people.remember([CY])
    assert library.summaries() == []
    assert len(library.problems) == 2
    disk.unreadable = ()
    assert [one.id for one in library.summaries()] == [game_id]
    library.save()
    assert list(opened(tmp_path).household.people.players) == ["ana", "bo", "cy"]


@pytest.mark.parametrize("shape", INDEX)
def test_an_unusable_index_is_rebuilt(tmp_path: Path, shape: str) -> None:
    start(opened(tmp_path), (1, 2))
    summaries = opened(tmp_path).summaries()
    good = (tmp_path / "index.json").read_bytes()
    spoilt(tmp_path / "index.json", INDEX[shape])
    library = opened(tmp_path)
    assert (library.summaries(), library.problems) == (summaries, [])
    assert (tmp_path / "index.json").read_bytes() == good


def test_a_missing_index_is_rebuilt_and_then_spares_opening_the_games(tmp_path: Path) -> None:
    start(opened(tmp_path), (1, 2))
    assert not (tmp_path / "index.json").exists()
    summaries = opened(tmp_path).summaries()
    disk = FailingFolder(tmp_path)
    disk.unreadable = ("games/",)
    assert len(summaries) == 1
    assert Library(disk).summaries() == summaries


def test_a_stale_index_gives_way_to_the_games(tmp_path: Path) -> None:
    library = opened(tmp_path)
    changed, removed = start(library, (1, 2)), start(library)
    library.summaries()
    score(library, changed, (1, 2))
    added = start(library, (7, 7))
    (tmp_path / f"games/{removed}.json").unlink()
    assert {one.id: one.standings[0].score for one in opened(tmp_path).summaries()} == {changed: 2, added: 7}


@pytest.mark.parametrize("name", ["spare", "Game (conflicted copy)"])
def test_a_file_copied_by_hand_is_a_game_of_its_own(tmp_path: Path, name: str) -> None:
    original = start(opened(tmp_path), (1, 2))
    shutil.copy(tmp_path / f"games/{original}.json", tmp_path / f"games/{name}.json")
    library = opened(tmp_path)
    [copy] = [one.id for one in library.summaries() if one.id != original]
    score(library, copy, (1, 1))
    assert (totals(tmp_path, original), totals(tmp_path, copy)) == ((1, 2), (2, 3))
    backup = backup_file(opened(tmp_path))
    assert len(read_parcel("backup", backup).matches) == len(json.loads(backup)["games"]) == 2
    assert found(library, copy).id == copy
