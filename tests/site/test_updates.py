"""From one build to the next, with a game in progress."""

import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import pytest

from tests.site.games import PLAYS, READY, download_backup, play, saved_moves
from tests.site.phone import snapshot_state
from views.launch.site.build import ENTRY, build_site

RELEASES = {"format 1": "ff92d41", "format 2": "f3a747a"}
PICK_UP = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture(scope="module")
def next_site(built_once):
    """A build that can be told from the first by its home screen."""

    def build(folder):
        entry = ENTRY.read_text(encoding="utf-8").replace(READY, "Second build ready")
        (folder / "entry.py").write_text(entry, encoding="utf-8")
        build_site(folder / "site", entry=folder / "entry.py")

    return built_once("next", build) / "site"


def wait_for_worker(player, condition):
    question = f"navigator.serviceWorker.getRegistration().then(found => Boolean({condition}))"
    player.until(lambda: player.page.evaluate(question), f"the service worker never came to {condition}")


def test_an_update_waits_out_the_game_and_comes_on_a_tap(phone, host, next_site):
    player = play(phone.open(host.url()).sees(READY), "rats-to-riches")
    player.page.evaluate("window.sameVisit = true")
    host.sites = dict.fromkeys(host.sites, next_site)
    host.sent.clear()
    player.page.evaluate(PICK_UP)
    wait_for_worker(player, "found.waiting")
    assert {file.name for file in host.sent} == {"service-worker.js", "index.html", "app.zip.pack"}

    player.does_not_see("A new version").tap("Next turn").sees("Round 2, Nibbles").does_not_see(
        "A new version"
    )
    assert player.page.evaluate("window.sameVisit")
    host.stop()
    player.go("/").sees("A new version is ready", READY)
    with player.page.expect_navigation():
        player.touch("Update")
    player.wake().sees("Second build ready").does_not_see("A new version")
    assert saved_moves(player) == {"rats-to-riches": ["next"] * 3}


def test_a_broken_download_changes_nothing_and_a_whole_one_comes_at_the_next_start(phone, host, next_site):
    player = play(phone.open(host.url()).sees(READY), "rats-to-riches")
    snapshot_state(player.page)
    host.sites = dict.fromkeys(host.sites, next_site)
    host.cut_short = "app.zip.pack"
    player.page.evaluate(PICK_UP)
    assert host.was_cut_short.wait(60)
    wait_for_worker(player, "!found.installing && !found.waiting")
    host.stop()
    phone.close()
    player = phone.open(host.url()).sees(READY).tap("Resume Rats to Riches", "Next turn")

    host.cut_short = ""
    host.start()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_worker(player, "found.waiting")
    player.page.evaluate("location.hash = '/'")
    player.reload().sees("Second build ready")
    # The old build's snapshot has the old code in it.
    assert snapshot_state(player.page) == "kept"

    host.stop()
    phone.close()
    player = phone.open(host.url()).sees("Second build ready")
    assert saved_moves(player) == {"rats-to-riches": ["next"] * 3}


@pytest.fixture(params=RELEASES)
def released_site(request, tmp_path):
    project, source = Path(__file__).parents[2], tmp_path / "release"
    commit = RELEASES[request.param]
    archive = subprocess.run(["git", "archive", commit], cwd=project, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("that release isn't in this copy's git history")
    source.mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=source, check=True)
    command = [sys.executable, "-m", "views.launch.cli", "build-site", tmp_path / "released"]
    subprocess.run(command, cwd=source, check=True)
    return tmp_path / "released"


def test_a_released_site_updates_to_this_one_with_every_game(phone, host, site, released_site):
    host.sites = dict.fromkeys(host.sites, released_site)
    player = phone.open(host.url()).sees(READY)
    assert snapshot_state(player.page) == "kept"
    for game in PLAYS:
        play(player.go("/"), game)
    player.go("/").tap("Rat-A-Tat Cat. Unfinished", "Score round 2", "5")
    before = json.loads(download_backup(player))

    host.sites = dict.fromkeys(host.sites, site)
    player.page.evaluate(PICK_UP)
    player.go("/").sees("A new version is ready")
    with player.page.expect_navigation():
        player.touch("Update")
    player.wake().sees(READY)
    host.stop()
    phone.close()
    player = phone.open(host.url())
    games = [game | {"format": 3, "day": ANY, "order": 0} for game in before["games"]]
    assert json.loads(download_backup(player)) == before | {"format": 3, "games": games} and len(games) == 3
    player.go("/").tap("Resume Rat-A-Tat Cat", "Score round 2", "1")
    player.sees("Ginger wins!")
