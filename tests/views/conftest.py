import asyncio
import logging

import pytest

from storage.folder import Folder
from storage.library import Library
from tests.browser.tables import record, stock
from tests.views.headless import Headless
from views import phone
from views.app import make_main
from views.games import play


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def library(tmp_path):
    folder = Folder(tmp_path / "data")
    folder.prepare()
    return Library(folder)


@pytest.fixture
def sit_down(library):
    async def opened(game, moves=(), surroundings=None, **options):
        stock(library.disk.path, [record("game", game, ["Ana", "Bo", "Cy"], options, list(moves))])
        library.household.refresh()
        opened.main = make_main(library, surroundings)
        return await Headless.open(opened.main, "/game/game")

    return opened


@pytest.fixture
async def instant(monkeypatch, caplog):
    """No waiting for double taps or reactions; and any logged error fails the test."""
    monkeypatch.setattr(phone, "DOUBLE_TAP_SECONDS", 0)
    monkeypatch.setattr(play, "REACTION_SECONDS", 0)
    yield
    while Headless.opened:
        Headless.opened.pop().glass.session.close()
    await asyncio.sleep(0.01)
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(logging.Formatter().format(record) for record in errors[:2])
