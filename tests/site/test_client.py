"""The web client, served and on the site, around a small app that uses all of it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Player
from tests.site.phone import snapshot_state
from views.launch.site.build import build_site

NO_FONT = "Could not find a set of Noto fonts"
FAMILIES = ("arabic", "hebrew", "thai", "devanagari", "sc", "kr")


@pytest.fixture
def serve(run_server, port):
    def serve(*mood):
        return run_server("-m", "tests.site.sampler_server", str(port), *mood, cwd=Path(__file__).parents[2])

    return serve


@pytest.fixture
def sampler_site(host, tmp_path):
    build_site(tmp_path / "sampler", entry=Path(__file__).with_name("sampler.py"))
    host.sites = {"/sampler/": tmp_path / "sampler"}
    return host.url()


def use_everything(phone, page):
    """Returns the fonts that the names needed."""
    answers = {}
    page.on("response", lambda response: answers.update({response.url: response.status}))
    with page.expect_download() as download:
        page.get_by_role("button", name="Services").click()
    assert download.value.path().read_bytes() == b"hello"
    player = Player(page).sees("Seat 3")

    with page.expect_event("requestfinished", lambda request: "emoji-main" in request.url):
        page.get_by_role("button", name="Names").click()
    player.until(
        lambda: all(any(f"noto-sans-{family}-" in url for url in answers) for family in FAMILIES),
        "a font never came",
    )
    player.wait_for_stragglers(1)
    assert not phone.said(NO_FONT) and not phone.said("Failed to")
    fonts = {url for url in answers if "/fallback/" in url}
    for family in FAMILIES:
        assert any(f"noto-sans-{family}-" in font for font in fonts)
    assert len(fonts) < 25

    # A script that we lack is given up on, and nothing is fetched for it.
    with page.expect_console_message(lambda message: NO_FONT in message.text):
        page.get_by_role("button", name="Runes").click()
    assert {url for url in answers if "/fallback/" in url} == fonts
    assert max(answers.values()) < 400
    assert phone.other_hosts() == []
    return fonts


def test_served_it_all_works_and_a_later_visit_is_nearly_free(phone, serve, port):
    serve()
    page = phone.start().new_page()
    sizes = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 40, "bottom": 20}})

    response = page.goto(f"http://127.0.0.1:{port}/")
    Player(page).wake().sees("Noon in Greenwich")
    assert "access-control-allow-origin" not in response.headers
    assert 4e6 < sum(sizes) < 6.5e6
    assert not [url for url in phone.requests if "/fallback/" in url]
    assert page.locator("flutter-view").bounding_box() == {"x": 0, "y": 40, "width": 360, "height": 580}

    sizes.clear()
    page.goto(f"http://127.0.0.1:{port}/")
    Player(page).wake().sees("Noon in Greenwich")
    assert sum(sizes) < 50e3
    use_everything(phone, page)


def test_served_the_page_says_why_it_is_cut_off_and_comes_back(phone, serve, port):
    server = serve()
    page = phone.open(f"http://127.0.0.1:{port}/").page
    banner = page.locator("#banner[role=status]")

    def restart(*mood):
        nonlocal server
        server.kill()
        server.wait()
        expect(banner).to_have_text("Cut off from the table. Reconnecting…")
        server = serve(*mood)

    restart("full")
    expect(banner).to_have_text("The table is <b>full</b>.")
    restart()
    banner.wait_for(state="detached")
    page.get_by_role("button", name="Runes").click()
    Player(page).sees("ᚠᚢᚦ")
    restart("locked")
    expect(page.locator("body")).to_have_text("Ask for a new link.")


def test_on_the_site_it_all_works_and_fonts_once_used_stay(phone, host, sampler_site):
    phone.start(timezone_id="Asia/Kolkata")
    page = phone.open(sampler_site).page
    Player(page).sees("Noon in Greenwich is 17:30")
    page.wait_for_function("navigator.serviceWorker.controller")
    fonts = use_everything(phone, page)
    assert snapshot_state(page) == "kept"

    host.stop()
    phone.close()
    phone.console.clear()
    phone.start(timezone_id="America/New_York")
    page = phone.open(sampler_site).page
    assert snapshot_state(page) == "used"
    Player(page).sees("Noon in Greenwich is 08:00")
    assert use_everything(phone, page) == fonts
    size = "async url => (await (await fetch(url)).arrayBuffer()).byteLength"
    for font in fonts:
        assert (
            page.evaluate(size, font)
            == (host.sites["/sampler/"] / font.removeprefix(sampler_site)).stat().st_size
        )
