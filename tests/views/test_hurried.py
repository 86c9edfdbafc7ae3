"""From random positions and on every page: a double tap saves what one does, and looking saves nothing."""

import asyncio
from random import Random

import flet as ft
import pytest

from companion.game.titles import GAMES
from companion.kit import dice
from tests.browser.tables import PLAIN_NAMES, crowded, forked, sent_game, stock
from tests.companion.random_play import random_game
from tests.views.headless import Headless, Shared
from tests.views.walks import steps
from views.app import Main
from views.shell.language.tags import LANGUAGES

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("watched")]
POSITIONS = [f"/game/{key}-{seed}" for key in GAMES for seed in range(2)]
PAGES = [
    "/",
    "/new/rat-a-tat-cat",
    "/new/score-sheet",
    "/evening/forked",
    "/tables",
    "/history",
    "/players",
    "/player",
    "/past/won",
    "/game/won",
    "/settings",
    "/take",
    "/dice",
    "/rules/fight-right-meow",
]
SPOT, NEARBY = (100, 300), (112, 310)
REPEATING = (
    "Buy red",
    "Buy green",
    "Buy blue",
    "The Professor",
    "Magicat",
    "Undo",
    "Redo",
    "Rub out",
    "Plus",
    "Minus",
    "One ",
    "Take back a card",
    "First move",
    "Previous move",
    "Next move",
    "Last move",
)


class Table:
    """A household's games, and a seeded way through their screens."""

    def __init__(self, library, route, monkeypatch):
        self.chance = Random(route)
        monkeypatch.setattr(dice, "roll", lambda: self.chance.randint(1, 6))
        games = [
            random_game(key, seed + 5, 6 + 17 * seed, players=3) | {"id": f"{key}-{seed}"}
            for key in GAMES
            for seed in range(2)
        ]
        stock(library.disk.path, [*games, crowded(PLAIN_NAMES)[-1], *forked(PLAIN_NAMES)], current_game="won")
        library.household.refresh()
        self.library, self.main = library, Main(library, Shared())
        subjects = {"/player": library.household.people.roster[0].id, "/take": sent_game(PLAIN_NAMES)}
        self.route = f"{route}/{subjects[route]}" if route in subjects else route

    def saved(self):
        folder = self.library.disk.path
        return {
            file.name: file.read_bytes() for file in (folder / "household.json", *folder.glob("games/*.json"))
        }

    async def wander(self, screen, length, tested):
        """Yields a button to tap: one that hasn't been tapped yet, where there is one.

        It goes on past its length until the list `tested` has an entry, so that a short walk counts.
        """
        tapped = set()
        for step in range(10 * length):
            if step >= steps(length) and (tested or self.route not in POSITIONS):
                break
            if not screen.buttons() or (
                screen.phone.navigator.route != self.route and self.chance.random() < 0.4
            ):
                screen.phone.panels.close_all()
                await screen.go(self.route)
            # These tests know the buttons by their English names.
            buttons = [pair for pair in screen.buttons() if pair[0] not in LANGUAGES.values()]
            fresh = [pair for pair in buttons if pair[0] not in tapped and pair[0] not in ("Close", "Back")]
            label, button = self.chance.choice(fresh or buttons)
            tapped.add(label)
            yield label, button


def repeats(label, screen):
    pad_digit = label.isdecimal() and any(name in screen.text() for name in ("Rub out", "Take back a card"))
    return pad_digit or label.startswith(REPEATING)


def on_show(screen):
    return screen.phone.panels.top, screen.phone.messages.current, [label for label, _ in screen.buttons()]


def scrims(screen):
    return [node for node in screen.controls() if isinstance(node, ft.GestureDetector) and node.on_tap][:1]


@pytest.mark.parametrize("route", POSITIONS + PAGES)
async def test_whatever_comes_up_under_the_finger_a_second_touch_does_nothing(library, route, monkeypatch):
    table = Table(library, route, monkeypatch)
    screen, saves = await Headless.open(table.main, table.route), []
    async for label, button in table.wander(screen, 30, saves):
        may_repeat, before = repeats(label, screen), table.saved()
        await screen.press(button, spot=SPOT)
        once, shown = table.saved(), on_show(screen)
        saves += [label] * (once != before)
        beneath = [other for _, other in screen.buttons()] + scrims(screen)
        others = table.chance.sample(beneath, min(4, len(beneath))) + [button] * (not may_repeat)
        others = [other for other in others if not (may_repeat and other._i == button._i)]
        # The last comes after a drawing, which must not make the guard forget.
        for group in others[:-1], others[-1:]:
            await screen.flurry(
                [screen.touch(other, after=table.chance.uniform(0.08, 0.32), spot=NEARBY) for other in group]
            )
        assert (label, table.saved() == once, on_show(screen)) == (label, True, shown)
    assert saves or route not in POSITIONS, "no tap saved anything, so nothing was tested"


@pytest.mark.parametrize("route", POSITIONS)
async def test_from_a_position_every_button_tapped_again_unanswered_counts_once(library, route, monkeypatch):
    table = Table(library, route, monkeypatch)
    game, screen = library.find(route.rpartition("/")[2]), await Headless.open(table.main, route)
    await screen.tap("Undo")
    moves = game.moves[:]
    for label in [label for label, _ in screen.buttons() if not label.startswith(("Undo", "Redo", "Back"))]:
        revision, button = game.head.revision, screen.button(label)
        taps = [screen.finger(button, after=3, spot=SPOT) for _ in range(3)]
        for tap in taps:
            await tap
        assert game.head.revision - revision <= (3 if label.startswith(REPEATING) else 1), label
        screen.phone.panels.close_all()
        await screen.go("/dice")
        await screen.go(route)
        while game.moves != moves:
            await screen.tap("Undo")


async def close(screen):
    await screen.tap("Close")


async def go_back(screen):
    await screen.go("/dice")


async def tap_outside(screen):
    await (screen.press(scrims(screen)[0]) if scrims(screen) else close(screen))


async def reconnect(screen):
    await screen.event("disconnect")
    await screen.event("connect")
    await close(screen)


@pytest.mark.parametrize("route", POSITIONS + PAGES)
async def test_opening_then_leaving_anything_saves_nothing(library, route, monkeypatch):
    table = Table(library, route, monkeypatch)
    untouched = table.saved()
    screen, left = await Headless.open(table.main, table.route), []
    assert table.saved() == untouched
    async for _, button in table.wander(screen, 45, left):
        await screen.press(button)
        await screen.type_anywhere("Something typed")
        if screen.phone.panels.top and table.chance.random() < 0.3:
            before, leave = table.saved(), table.chance.choice([close, go_back, tap_outside, reconnect])
            while screen.phone.panels.top:
                await leave(screen)
                left.append(leave)
            assert (leave.__name__, table.saved() == before) == (leave.__name__, True)
    before = table.saved()
    screen.phone.panels.close_all()
    for visited in (*POSITIONS, "/", "/board", table.route):
        await screen.go(visited)
    await Headless.open(table.main, table.route)
    await asyncio.sleep(0)
    assert table.saved() == before
    assert left or route not in POSITIONS
