"""What a screen is given can change neither a game nor the data folder."""

import asyncio
import os
import shutil

import pytest

from companion.match import Match
from companion.match.view import MatchView
from companion.riches.moves import Next
from storage.exchange import backup_file, take_in
from storage.folder import Folder
from storage.household.player import Player
from storage.library import Library
from storage.reader import read_parcel
from storage.service.commands import Play, Start
from storage.service.game_service import GameService
from storage.service.sender import Sender
from tests.storage.shelf import ROOT

pytestmark = pytest.mark.anyio
HOST = Sender("host")


@pytest.fixture
async def service(library):
    service = GameService(library)
    players = [Player(id=name.lower(), name=name) for name in ("Ana", "Bo")]
    service.send(Start(game="g", kind="rats-to-riches", players=players, options={}), HOST)
    await service.saved()
    return service


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.json")}


async def test_a_screens_match_follows_the_game_and_cant_change_it(service):
    shown = service.look("g", HOST)
    service.send(Play(game="g", revision=0, seat=0, moves=[Next().written()]), HOST)
    assert (len(shown.moves), shown.state.turn, shown) == (1, 1, service.look("g", HOST))
    changers = {name for name in dir(Match) if not name.startswith("_")} - set(dir(MatchView))
    assert {"play", "undo", "note", "rename"} <= changers
    assert not [name for name in changers if hasattr(shown, name)]
    for items in shown.moves, shown.states, shown.undoable, shown.redoable:
        with pytest.raises(TypeError):
            del items[:]
    with pytest.raises(AttributeError):
        shown.draft = None
    shown.copied().undo()
    shown.written()["moves"][0].clear()
    assert shown.written()["moves"][0]["do"] == "next"
    assert len(service.look("g", HOST).moves) == 1
    await service.saved()


async def test_reading_writes_nothing_and_the_service_repairs_afterwards(here):
    shutil.copytree(ROOT / "tests/fixtures/data-format-1", here)
    (here / "index.json").unlink(missing_ok=True)
    service = GameService(Library(Folder(here)))
    games = sorted((here / "games").iterdir())
    shutil.copy(games[0], here / "games/a copy (1).json")
    (here / "games/torn.json").write_text("{")
    (here / "household.json").write_text("{")
    before, view = contents(here), service.library(HOST)

    summaries = view.summaries()
    view.evenings(summaries), view.careers(summaries), view.namesakes(summaries), view.fork_of("torn")
    view.name_of(view.roster[0].id), view.foresee(service.look(summaries[0].id, HOST))
    assert service.look("torn", HOST) is None
    assert (contents(here), view.problems, len(summaries)) == (before, (), len(games))

    await asyncio.sleep(0)
    await service.saved()
    after = contents(here)
    assert after.keys() >= {"index.json", "migrated.json", "household.json"}
    assert [content for name, content in after.items() if name.startswith("damaged/")] == [b"{", b"{"]
    assert (len(view.problems), len(view.summaries())) == (2, len(games) + 1)


async def test_a_household_that_is_mended_before_its_repair_stays(service, library):
    file = library.disk.path / "household.json"
    whole = file.read_bytes()
    file.write_text("{")
    library.listed()
    file.write_bytes(whole)
    library.listed()
    assert not library.repair()
    assert file.read_bytes() == whole


async def test_a_move_isnt_written_over_a_damaged_file_that_waits_for_its_repair(service, library):
    (library.disk.path / "games/g.json").write_text("{")
    service.look("g", HOST)
    service.send(Play(game="g", revision=0, seat=0, moves=[Next().written()]), HOST)
    await service.saved()
    assert [path.read_text() for path in (library.disk.path / "damaged").iterdir()] == ["{"]
    assert len(Library(library.disk).find("g").moves) == 1


async def test_all_that_a_match_shows_reads_the_same_through_a_screens_after_a_restart(service, library):
    service.send(Play(game="g", revision=0, seat=0, moves=[Next().written()]), HOST)
    await service.saved()
    properties = [name for name, part in vars(MatchView).items() if isinstance(part, property)]
    assert "course" in properties
    for name in properties:
        shown = GameService(Library(library.disk)).look("g", HOST)
        assert getattr(shown, name) == getattr(Library(library.disk).find("g"), name), name


async def test_a_backup_restores_a_game_whose_damage_the_index_hadnt_noticed(service, library):
    backup, file = backup_file(library), library.disk.path / "games/g.json"
    before = file.stat()
    file.write_bytes(bytes(before.st_size))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    restarted = Library(library.disk)
    take_in(restarted, [read_parcel("backup", backup)])
    assert [game.id for game in restarted.summaries()] == ["g"]


async def test_a_repair_that_another_process_has_made_is_no_problem(service, library):
    games = library.disk.path / "games"
    shutil.copy(games / "g.json", games / "g (1).json")
    (games / "torn.json").write_text("{")
    library.listed()
    Library(library.disk).summaries()
    library.repair()
    assert (library.problems, len(library.listed())) == ([], 2)
