"""What the page shows by itself: each touch, and an answer that is late."""

import pytest

from tests.browser.fingers import Finger
from tests.browser.relay import Relay
from tests.browser.tables import record, stock
from tests.browser.test_fingers import NAMES, saved

GAMES = [
    record("riches", "rats-to-riches", NAMES, {}, [{"do": "next"}]),
    record("sheet", "score-sheet", NAMES, {"title": "Uno"}, [{"do": "round", "scores": [1, 2, 3]}] * 2),
    record("cards", "rat-a-tat-cat", NAMES, {}, []),
]
MARK_IN_NEXT_FRAME = """() => addEventListener('pointerdown', () => requestAnimationFrame(() => {
    const {x, y, width, height} = document.getElementById('touch').getBoundingClientRect();
    window.mark = width && [x + width / 2, y + height / 2];
}), true)"""
WAITING = "Waiting for the table"


@pytest.fixture
def stalling(serve, new_phone, tmp_path):
    stock(tmp_path / "data", GAMES)
    server = serve()
    relay = Relay(server.port)
    yield server, relay, lambda game: new_phone(has_touch=True).open(f"{relay.url}#/game/{game}")
    relay.close()


def changes(server, game):
    return saved(server, game).get("revision", 0)


@pytest.mark.parametrize(
    ("game", "opening", "first", "then", "shown"),
    [
        ("riches", [], "Buy red cheese", "Buy red cheese", "Bo, 6 Swindle"),
        ("sheet", [], "One more for Ana", "One more for Ana", "Ana, 3 points"),
        ("sheet", [], "Undo", "Undo", "Ana, 1 point"),
        ("sheet", ["Score round 3"], "7", "7", "Number: 7 "),
        ("cards", ["Score round 1"], "9", "10", "Ana: 9 Bo: no score yet"),
    ],
)
def test_tapping_again_when_nothing_answers_counts_once(stalling, game, opening, first, then, shown):
    server, relay, open_ = stalling
    phone = open_(game).tap(*opening)
    spots, finger = (phone.centre(first), phone.centre(then)), Finger(phone)
    relay.hold()
    finger.touch(spots[:1], 0)
    phone.sees(WAITING)
    finger.touch(spots[1:], 0)
    phone.sees("that tap wasn't counted")
    relay.release()
    phone.sees(shown, "A tap during the wait wasn't counted").no_longer_sees("wasn't counted")
    assert shown in phone.text() and changes(server, game) <= 1


def test_keys_wait_too_and_one_that_is_lost_is_reported(stalling):
    server, relay, open_ = stalling
    phone = open_("sheet").tap("Score round 3")
    relay.hold()
    phone.hit("7").sees(WAITING).hit("7", "Enter").sees("that tap wasn't counted")
    relay.release()
    phone.sees("Number: 7 ").no_longer_sees("wasn't counted")
    relay.hold()
    phone.hit("Enter").sees(WAITING)
    relay.drop()
    phone.sees("your last tap wasn't counted").no_longer_sees(WAITING)
    assert changes(server, "sheet") == 0
    phone.press("Enter").sees("Round 3: Bo", "Ana: 7")


def test_a_touch_shows_in_the_next_frame_with_no_answer(stalling):
    _, relay, open_ = stalling
    phone = open_("riches")
    phone.page.evaluate(MARK_IN_NEXT_FRAME)
    relay.hold()
    Finger(phone).touch([(100, 200)], 0)
    assert phone.page.wait_for_function("window.mark").json_value() == [100, 200]
    phone.page.locator("#touch").wait_for(state="hidden")


def test_quick_runs_on_a_slow_but_healthy_link_all_count(serve, new_phone, tmp_path):
    stock(tmp_path / "data", GAMES)
    server, phone = serve(), new_phone(has_touch=True)
    network = phone.unreliable_network()
    phone.open(f"{server.url}#/game/sheet").tap("Score round 3")
    spots = [phone.centre(name) for name in ("5", "Enter the score", "7", "Enter the score")]
    network.delay_ms(200)
    Finger(phone).touch(spots, 0.08)
    phone.sees("Round 3: Cy").press("Shift", "1", "2", "Enter", "-", "4", "Enter")
    phone.sees("Round 4: Bo", "Ana: -4")
    assert saved(server, "sheet")["moves"][-1]["scores"] == [5, 7, 12]


def test_a_name_outlasts_a_panel_that_covers_its_field(server, new_phone):
    phone = new_phone().open(f"{server.url}#/new/rat-a-tat-cat").tap("New player")
    phone.page.wait_for_function("document.activeElement.tagName == 'INPUT'")
    phone.at_rest().page.keyboard.type("Zoe", delay=80)
    phone.sees("First dealer: Zoe").tap("Look of Ginger", "Close", "Rounds: other number")
    phone.press("4", "Enter").sees("now 4").tap("Start").sees("Zoe, 0 points")
