"""Whatever is tapped, in whatever order, every screen draws and the disk holds what was played."""

import os
import random

import pytest

from companion.kit import dice
from storage.library import Library
from tests.browser.tables import HARD_NAMES, crowded, sheets, stock, tonight
from tests.views.headless import Headless, Shared
from tests.views.walks import steps
from views.app import Main

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("watched")]
TAPS = steps(250)
LEAVE_THE_GAME = ("Back", "Delete", "Abandon", "Put aside", "Scoreboard", "Just watch", "Close", "Rules")


@pytest.mark.parametrize(
    "game", ["bust", "timed", "opening", "fight", "riches", "sheet", "two-sheet", "won", "none"]
)
async def test_a_host_and_a_guest_tap_at_random(library, game, monkeypatch):
    chance = random.Random(game + os.environ.get("RANDOM_SEED", ""))
    monkeypatch.setattr(dice, "roll", lambda: chance.randint(1, 6))
    games = tonight([*crowded(HARD_NAMES), *sheets(HARD_NAMES)])
    stock(library.disk.path, games, current_game=None if game == "none" else game)
    main, start = Main(library, Shared()), "/history" if game == "none" else f"/game/{game}"
    library.household.refresh()
    host = await Headless.open(main, start)
    guest = await Headless.open(main, guest=True, size=(800, 400))
    for _ in range(TAPS):
        screen = guest if chance.random() < 0.3 else host
        keys = screen.buttons()
        if not keys or (screen is host and chance.random() < 0.02):
            await screen.go(start if screen is host else "/")
            continue
        weights = [0.15 if label in LEAVE_THE_GAME and game != "none" else 1 for label, _ in keys]
        await screen.press(chance.choices(keys, weights)[0][1])
        assert all(label for label, _ in screen.buttons()), "a key has no name"
    assert host.phone.canvas.signal.draws + guest.phone.canvas.signal.draws > TAPS / 2, (
        "the taps reached nothing"
    )
    reopened = Library(library.disk)
    assert [match.written() for match in reopened.matches()] == [
        match.written() for match in library.matches()
    ]
    assert library.problems == []
