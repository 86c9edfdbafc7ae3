"""The record book, the rules, files in and out, and a laptop's keyboard."""

import json
from urllib.parse import unquote

import pytest
from PIL import Image

from tests.browser.tables import PLAIN_NAMES, crowded, record, stock


@pytest.fixture
def phone(serve, new_phone, tmp_path):
    stock(tmp_path / "data", crowded(PLAIN_NAMES))
    return new_phone().open(serve().url)


def downloaded(phone, key):
    with phone.page.expect_download() as download:
        phone.tap(key)
    return download.value


def test_history_is_filtered_stepped_through_and_shared(phone):
    phone.tap("Records").sees("7 games").tap("Only Rats to Riches").sees("2 games")
    phone.tap("Any player", "Crumbs").sees("0 games").tap("Only Crumbs", "Rats to Riches. Nibbles won")
    phone.sees("Nibbles wins!", "Chart: Ginger ends on 3, Nibbles ends on 109", "Target 100")
    phone.tap("Previous move").sees("Move 14 of 15", "Nibbles, 60 Swindle")
    phone.tap("Share")
    assert "1. Nibbles: 109 Swindle" in downloaded(phone, "As text").path().read_text()
    picture = Image.open(downloaded(phone, "As a picture").path())
    assert picture.width > 600 and len(picture.getcolors(1 << 24)) > 100


def test_a_players_page_and_a_rename_that_shows_everywhere(phone):
    phone.tap("Records", "Players").sees("Nibbles. 2 wins in 2 games", "Ginger. 1 win in 2 games")
    phone.tap("Nibbles").sees(
        "Best hand: 4", "Biggest pipe sale: 49", "Against Ginger: ahead 1, level 1, behind 0"
    )
    phone.tap("Name and look").type("Name", "<b>Zoë</b>").tap("Done")
    phone.go("/history").sees("<b>Zoë</b> won")
    phone.go("/game/fight").sees("<b>Zoë</b>, 2 posts")


def test_the_rules_open_at_what_is_happening_and_are_searched(phone):
    phone.go("/game/fight").tap("Army Kittens", "Nibbles", "Rules").sees("Our ruling")
    phone.tap("All three kittens fight").sees("From now on: all three kittens fight")
    phone.tap("Rules").type("Search the rules", "ghost").sees("Ghost Cat").does_not_see("Setting up")


def test_files_go_out_and_come_in(phone, tmp_path):
    phone.tap("Settings")
    assert len(json.loads(downloaded(phone, "Save a backup").path().read_text())["games"]) == 7
    assert "date,game,player" in downloaded(phone, "Results as a spreadsheet").path().read_text()
    new = json.dumps(record("new", "rat-a-tat-cat", ["Ana", "Bo"], {}, []))
    for content, answer in (
        (new, "1 game added"),
        (new, "1 game already here"),
        ("{", "mine.json: not valid JSON"),
    ):
        (tmp_path / "mine.json").write_text(content, encoding="utf-16")
        with phone.page.expect_file_chooser() as chooser:
            phone.touch("Import a backup or record")
        chooser.value.set_files(tmp_path / "mine.json")
        phone.sees(answer).tap("Done")


def test_a_laptops_keyboard_scores_rolls_and_undoes(phone):
    phone.go("/game/timed").press("1", "2", "Enter", "7", "Enter", "3", "6", "Enter")
    phone.sees("Round 1: Ginger 12, Nibbles 7, Shadow 36")
    phone.page.wait_for_timeout(600)
    phone.press("Control+z").sees("Took back: Round 1")
    phone.go("/game/opening").press("Space").sees("Nibbles rolled")


def test_tab_stays_inside_an_open_sheet(phone):
    phone.go("/game/fight").tap("Thief").press("Tab")
    reached = set()
    for _ in range(12):
        phone.press("Tab").page.wait_for_timeout(150)
        reached.add(
            phone.page.evaluate(
                "document.activeElement.matches('[role=button]') && document.activeElement.textContent"
            )
        )
    assert {"Close", "Nibbles", "Patch"} <= reached


def test_a_round_can_be_scored_with_text_at_twice_the_size(serve, new_phone):
    phone = new_phone().with_text_size(200).open(serve().url)
    phone.start("Rat-A-Tat Cat")
    assert phone.key("Score sheet").bounding_box()["height"] > 80
    phone.tap("Score round 1", "36", "0").sees("Round 1: Ginger 36, Nibbles 0")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_die_tumbles_unless_the_device_asks_for_less_motion(serve, new_phone, motion, moves):
    phone = new_phone(reduced_motion=motion)
    patches = []
    phone.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: patches.append(frame)))
    phone.open(f"{serve().url}#/dice").tap("1 die", "Roll").sees("Roll 1: ")
    assert any(b"animate_rotation" in patch for patch in patches) == moves


def test_bg_stats_opens_within_the_tap_and_a_backup_is_dated(phone):
    phone.page.evaluate("() => { window.open = url => { window.opened = [url, window.event?.type]; } }")
    phone.go("/past/won").tap("Share").touch("Send to BG Stats")
    link, during = phone.page.wait_for_function("window.opened").json_value()
    play = json.loads(unquote(link.removeprefix("https://app.bgstatsapp.com/createPlay.html?data=")))
    assert (play["game"]["name"], play["sourceName"], during) == (
        "Rats to Riches",
        "Cats & Rats",
        "click",
    )
    downloaded(phone.go("/settings").sees("No backup saved yet"), "Save a backup")
    phone.sees("Last backup: ")
