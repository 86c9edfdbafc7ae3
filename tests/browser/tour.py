"""Takes a screenshot of every screen at a crowded table: `make screenshots`."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driver import Player, Server, launch_options
from tests.browser.tables import HARD_NAMES, PLAIN_NAMES, crowded, forked, sent_game, stock
from views.shell.theme import short

AUGMENTS = ("The Professor, +1", "Magicat, +2", "The Professor, +1")


def stops(names):
    """Each is a picture's name, the route to go to first (if any), and the taps that lead to it."""
    return [
        ("ratatat", "/game/bust", []),
        ("ratatat-round", None, ["Score round 5", "7", "12"]),
        ("ratatat-knocker", None, ["Who knocked?"]),
        ("ratatat-cards", None, [names[0], "As four cards", "3", "9"]),
        ("ratatat-sheet", None, ["As a total", "Close", "Score sheet"]),
        ("ratatat-old-round", None, [f"Round 1, {names[1]}", "30"]),
        ("review", None, ["Done"]),
        ("log", None, ["Cancel", "Log"]),
        ("menu", None, ["Close", "Menu"]),
        ("number-pad", None, ["Set a number by hand", names[1], "4"]),
        ("ratatat-timed", "/game/timed", []),
        ("winner-tie", "/game/tied", []),
        ("meow-roll-off", "/game/opening", []),
        ("meow", "/game/fight", []),
        ("meow-aim", None, ["Melee"]),
        ("meow-defence", None, [names[1], "Real die 4"]),
        ("meow-tally", None, ["Real die 2", *[f"{card} for {short(names[1])}" for card in AUGMENTS]]),
        ("meow-counter", None, ["Skip: no hit"]),
        ("meow-last-life", None, [f"{names[4]} loses a post", "Call 3"]),
        ("meow-gamble", None, ["Already rolled: kept", "Gamble", "Call 2"]),
        ("meow-rules", None, ["Close", "Rules"]),
        ("riches", "/game/riches", []),
        ("riches-buy", None, ["Buy"]),
        ("riches-sell", None, ["Close", "Sell"]),
        ("riches-event", None, ["Close", "Event"]),
        ("riches-holdings", None, ["Close", names[1]]),
        ("riches-ledger", None, ["Close", "Log", "Ledger"]),
        ("riches-big-cheese", None, ["Close", "Close", *["Next turn"] * 5]),
        ("winner", "/game/won", []),
        ("share", None, ["Share"]),
        ("send", None, ["Send this game"]),
        ("home", "/dice", ["Back"]),
        ("set-up", None, ["Fight Right Meow"]),
        ("player-look", None, [f"Look of {names[1]}"]),
        ("set-up-options", "/new/rat-a-tat-cat", [f"Remove {name}" for name in names[2:6]]),
        ("dice", "/dice", ["Roll", "8 dice", "Roll", "Roll"]),
        ("history", "/history", []),
        ("players", None, ["Players"]),
        ("player", None, [names[1]]),
        ("past-game", "/past/won", ["Previous move"]),
        ("date-and-note", None, ["Date and note", "One day earlier"]),
        ("versions", "/", ["Choose"]),
        ("take", f"/take/{sent_game(names)}", []),
        ("paste-link", "/take", []),
        ("rules", "/rules/rats-to-riches", []),
        ("settings", "/settings", []),
        ("scoreboard", "/board", []),
    ]


def stock_for_the_tour(data, names):
    stock(data, [*crowded(names), *forked(names)], current_game="riches")


def tour(browser, folder, size, scheme, names, only, text_size):
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as scratch:
        stock_for_the_tour(Path(scratch) / "data", names)
        server = Server(Path(scratch) / "data")
        context = browser.new_context(
            viewport={"width": width, "height": height}, color_scheme=scheme, device_scale_factor=1.5
        )
        try:
            phone = Player(context.new_page()).with_text_size(text_size).open(server.url)
            wanted = True
            for name, route, taps in stops(names):
                if route:
                    wanted = not only or name in only
                if wanted:
                    if route:
                        phone.go(route)
                    phone.tap(*taps)
                    phone.page.wait_for_timeout(700)
                    phone.page.screenshot(path=folder / f"{size}-{scheme}-{name}.png")
        finally:
            context.close()
            server.kill()
            print(server.log.read_text(), end="")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=Path("screenshots"))
    parser.add_argument("--sizes", nargs="+", default=["360x640", "390x844"])
    parser.add_argument("--themes", nargs="+", default=["light", "dark"])
    parser.add_argument("--text", type=int, default=100, help="the browser's text size, in per cent")
    parser.add_argument("--plain-names", action="store_true")
    parser.add_argument("--only", nargs="+", help="stops that have a route, each with those that follow it")
    options = parser.parse_args()
    options.into.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        players = PLAIN_NAMES if options.plain_names else HARD_NAMES
        for screen in options.sizes:
            for theme in options.themes:
                tour(chromium, options.into, screen, theme, players, options.only, options.text)
