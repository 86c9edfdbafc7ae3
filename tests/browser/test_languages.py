"""Languages in a browser: the start page, the pages of the guard, switching, and whether the words fit."""

import pytest
from playwright.sync_api import expect

from companion.words import in_language, phrase
from tests.browser.tables import PLAIN_NAMES
from tests.browser.tour import legs, stock_for_the_tour, walk
from views.shell.language.tags import language_for

CUT_OFF = "Cut off from the table. Reconnecting…"
HOW_TO_JOIN = "To join this table, scan the QR code on the host's screen, or ask the host for the link."
WAITING = "Waiting for the host to start a game."
LEGS = legs("ratatat", "meow-roll-off", "riches-deal")


def say(tag, english, **blanks):
    return " ".join(in_language(phrase(english, **blanks), language_for(tag)).split())


def test_each_browser_gets_its_own_language_from_the_start_page_on(serve, new_phone):
    server = serve("--share")
    unknown, mexican = new_phone(locale="ja-JP").open(server.url), new_phone(locale="es-MX")
    mexican.page.goto(f"http://127.0.0.1:{server.port}/")
    expect(mexican.page.locator("html[lang=es] p")).to_have_text(say("es", HOW_TO_JOIN))

    held = []
    mexican.page.route("**/served/main.js", lambda route: held.append(route))
    mexican.page.goto(server.guest_url, wait_until="commit")
    expect(mexican.page.locator("#splash-text")).to_have_text(say("es", "Setting the table…"))
    expect(mexican.page.get_by_role("progressbar", name=say("es", "Loading"))).to_be_visible()
    mexican.until(lambda: held, "the app was never asked for")
    held[0].continue_()

    mexican.wake().sees(say("es", WAITING))
    unknown.sees("Lowest wins")
    server.kill()
    mexican.sees(say("es", CUT_OFF))
    unknown.sees(CUT_OFF)


def test_a_choice_stays_on_its_phone_and_reaches_the_pages_own_words(serve, new_phone):
    server = serve("--share")
    host, guest = new_phone().open(server.url), new_phone().open(server.guest_url)
    guest.tap("Language", "Polski").sees(say("pl", WAITING))
    expect(guest.page.locator("#app")).to_have_attribute("lang", "pl")
    guest.page.evaluate("sessionStorage.clear()")  # or the server would still know it
    assert say("pl", WAITING) in guest.reload().text()

    guest.tap(say("pl", "Language"), "Italiano").sees(say("it", WAITING))
    host.tap("Invite phones", "Make a new link", "Renew the link")
    expect(guest.page.locator("html[lang=it] h1")).to_have_text(say("it", "Come and join us"))


def test_the_reason_for_closing_a_socket_is_translated_with_its_number(server, new_phone):
    phone = new_phone(locale="uk")
    phone.page.add_init_script(
        "window.WebSocket = class extends WebSocket { send(data) { window.socket = this; super.send(data) } }"
    )
    phone.open(server.url).page.evaluate("for (let n = 0; n < 900; n++) socket.send(new Uint8Array())")
    phone.sees(say("uk", "Too many messages: the limit is {most} a second.", most=100))


def test_the_app_follows_its_device_unless_another_language_was_chosen(phone):
    phone.set_device_language("de-AT").tap(say("de", "Settings"), "Français").sees(say("fr", "Your games"))
    phone.page.evaluate("sessionStorage.clear()")
    phone.reload().sees(say("fr", "Your games")).tap("English").sees("Your games")
    phone.set_device_language("nl").sees(say("nl", "Your games"))


def test_a_browser_that_is_too_old_is_told_so_in_its_language(server, new_phone):
    page = new_phone(locale="fr", user_agent="Mozilla/5.0 Chrome/90.0").page
    page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(server.url)
    expect(page.locator("#too-old")).to_be_visible()
    expect(page.locator("#too-old")).to_contain_text("navigateur")


def test_a_label_that_is_cut_off_would_be_noticed(serve, new_phone):
    phone = new_phone(viewport={"width": 200, "height": 640}).watching_labels().open(serve().url)
    phone.start("Fight Right Meow").tap("Menu").at_rest()
    faults = {fault for _, fault in phone.page.evaluate("labels.take()")}
    assert faults >= {"ends in an ellipsis", "breaks inside a word"}


@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg[0])
def test_no_label_is_cut_off_in_german_or_ukrainian(serve, new_phone, tmp_path, leg):
    stock_for_the_tour(tmp_path / "data", PLAIN_NAMES)
    phone = new_phone().watching_labels().open(serve("--share").url)
    cut = [
        (stop, tag, words, fault)
        for stop, tag in walk(phone, PLAIN_NAMES, ["de", "uk"], leg)
        for words, fault in phone.page.evaluate("labels.take()")
        if words.partition(" (")[0] not in PLAIN_NAMES  # a narrow column shortens a name in any language
    ]
    assert cut == []
