import gc
import shutil
import time
from datetime import UTC, datetime, timedelta

import pytest
from filelock import FileLock

from storage.folder import Folder
from storage.library import Library
from views.launch.flet_client.short_cuts import SHORT_CUTS, use_short_cuts
from views.launch.site.build import build_site

FLETS_OWN = [(owner, name, getattr(owner, name)) for owner, name, _ in SHORT_CUTS]
BROWSER_FIXTURES = {"browser", "phone", "engine"}


def pytest_configure():
    use_short_cuts()  # as every launcher does


def pytest_itemcollected(item):
    if BROWSER_FIXTURES & set(item.fixturenames):
        item.add_marker(pytest.mark.browser)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def leave_short_cuts(monkeypatch):
    return lambda: [monkeypatch.setattr(*own) for own in FLETS_OWN]


class Clock:
    """The time for the whole app. It moves a little at each reading, as a real one does."""

    def __init__(self):
        self.time = datetime(2026, 3, 1, 12, tzinfo=UTC)

    def now(self, zone=UTC):
        self.time += timedelta(microseconds=7)
        return self.time

    def set(self, time):
        self.time = time

    def wait(self, time):
        self.time += time


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("storage.clock.datetime", clock := Clock())
    return clock


@pytest.fixture
def zone():
    with pytest.MonkeyPatch.context() as patch:

        def move_to(name):
            patch.setenv("TZ", name)
            time.tzset()

        yield move_to
    time.tzset()


@pytest.fixture
def here(tmp_path):
    """A data folder that doesn't exist yet, with room for files beside it."""
    return tmp_path / "here"


@pytest.fixture
def elsewhere(tmp_path):
    return tmp_path / "elsewhere"


@pytest.fixture
def library(tmp_path):
    folder = Folder(tmp_path / "data")
    folder.prepare()
    return Library(folder)


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """Gives the folder that `build` has filled, on whichever core first asked for it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def built(name, build):
        folder, unfinished = shared / f"built-{name}", shared / f"building-{name}"
        with FileLock(shared / f"{name}.lock"):
            if not folder.exists():
                shutil.rmtree(unfinished, ignore_errors=True)
                unfinished.mkdir()
                build(unfinished)
                unfinished.rename(folder)
        return folder

    return built


@pytest.fixture(scope="session")
def site(built_once):
    return built_once("site", build_site)


def pytest_collection_finish():
    # Otherwise the collector goes over every imported module again and again.
    gc.freeze()
    gc.set_threshold(20_000)
