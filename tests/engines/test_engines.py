"""Firefox and WebKit, served and as the site. tests/browser and tests/site do the same in Chromium."""

import json

import pytest

from tests.browser.driver import Server
from tests.browser.stand_ins import IPHONE
from tests.site.games import READY, moves_in
from tests.site.host import Host
from views.shell.theme import PLAYER_COLOURS

PLAYED = {"rat-a-tat-cat": ["round"], "fight-right-meow": ["turn", "hit"], "rats-to-riches": ["next", "next"]}


def play_a_little_of_each(player):
    player.tap("Rat-A-Tat Cat").type("Player 1", "Zoe").sees("First dealer: Zoe")
    player.tap("Start", "Score round 1", "7", "12").sees("Round 1: Zoe 7, Nibbles 12")
    player.sees_painted(PLAYER_COLOURS["coral"], PLAYER_COLOURS["sky"])
    player.tap("Back", "Fight Right Meow", "Start", "Zoe", "Nibbles loses a post").sees("Nibbles, 2 posts")
    player.tap("Back", "Rats to Riches", "Start", "Next turn", "Next turn").sees("Round 2").tap("Back")


def backup(player):
    """Firefox downloads it. WebKit hands it to a stand-in for an iPhone's share sheet."""
    if player.name == "webkit":
        player.driver.execute_script(IPHONE)
        player.tap("Settings", "Save a backup", "Save or send it")
        content = player.until(lambda: player.ask("() => iphone.received[0]?.text"), "nothing was shared")
    else:
        player.tap("Settings", "Save a backup")
        content = player.until(
            lambda: "".join(file.read_text() for file in player.downloads.glob("*.json")),
            "nothing was downloaded",
        )
    player.sees("Last backup: ")
    assert json.loads(content)["players"][0]["name"] == "Zoe"
    return content


@pytest.fixture
def server(tmp_path):
    yield (server := Server(tmp_path / "data"))
    server.kill()
    assert "Traceback" not in server.log.read_text()


def test_served(engine, server):
    play_a_little_of_each(engine.open(server.url))
    server.restart()
    engine.until(lambda: "Cut off" not in engine.text(), "it never came back")
    assert moves_in(backup(engine.open(server.url))) == PLAYED


def snapshot_state(player):
    return player.until(lambda: player.ask("() => document.documentElement.dataset.snapshot"), "no snapshot")


def test_the_site_with_its_host_stopped(engine, site):
    host = Host({"/cats/": site})
    try:
        engine.open(host.url()).sees(READY)
        assert snapshot_state(engine) == "kept"
        play_a_little_of_each(engine)
    finally:
        host.stop()
    engine.open(host.url()).sees("Resume Rats to Riches")
    assert snapshot_state(engine) == "used"
    assert moves_in(backup(engine)) == PLAYED
