import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import LEAN, PHONE, Player, Server, launch_options


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options(LEAN))


@pytest.fixture
def serve(tmp_path):
    """Starts the app, and fails the test if it logs a traceback."""
    servers = []

    def start(*flags, **options):
        servers.append(Server(tmp_path / "data", *flags, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture
def new_phone(browser):
    """Makes phones, and fails the test if one asks anything of another host or hits an error."""
    players = []

    def make(**options):
        players.append(Player(browser.new_context(**{"viewport": PHONE} | options).new_page()))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [complaint for player in players for complaint in player.complaints] == []


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def phone(server, new_phone):
    return new_phone().open(server.url)
