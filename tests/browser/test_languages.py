"""The start page, the pages of the guard and the app itself, in a made-up language."""

import sys

from playwright.sync_api import expect

from tests.words.made_up import TAG, disguised, english_in

MADE_UP = {"command": (sys.executable, "-m", "tests.words.made_up")}


def test_each_browser_gets_its_own_language_from_the_start_page_on(serve, new_phone):
    server = serve("--share", **MADE_UP)
    english, other = new_phone().open(server.url), new_phone(locale=f"{TAG}-UA")
    other.page.goto(f"http://127.0.0.1:{server.port}/")
    expect(other.page.locator("body")).to_contain_text(disguised("scan the QR code"))

    held = []
    other.page.route("**/main.dart.js", lambda route: held.append(route))
    other.page.goto(server.guest_url, wait_until="commit")
    expect(other.page.locator("#splash-text")).to_have_text(disguised("Setting the table…"))
    assert english_in(other.page.locator("#splash").aria_snapshot()) == [
        *("main", "heading", "level", "progressbar", "paragraph")  # the roles, and none of the words
    ]
    other.until(lambda: held, "the app was never asked for")
    held[0].continue_()

    other.wake().sees(disguised("Waiting for the host"))
    english.sees("Lowest wins")
    server.kill()
    other.sees(disguised("Cut off from the table"))
    english.sees("Cut off from the table")
