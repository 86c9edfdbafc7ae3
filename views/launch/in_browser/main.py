"""Starts the app inside a browser. `browser_host` is made by assets/web/site/python-worker.js."""

import json
from collections.abc import Sequence

import browser_host
import flet as ft
from pyodide.ffi import create_proxy

from companion.words import phrase
from storage.library import Library
from views.app import Main
from views.launch.flet_client.lost_taps import report_lost_taps
from views.launch.flet_client.short_cuts import use_short_cuts
from views.launch.in_browser.disk import BrowserDisk
from views.shell.language.tags import language_for
from views.shell.platform import Notice, Platform

# Keyed by the status words that the scripts in assets/web/site/ report.
_NOTICES = {
    "update-ready": Notice(phrase("A new version is ready."), phrase("Update"), browser_host.update),
    "install-prompt": Notice(
        phrase("Put the app on your home screen, to open it with one tap and no signal."),
        phrase("Install"),
        browser_host.install,
    ),
    "install-iphone": Notice(
        phrase(
            "Put the app on your Home Screen: Safari clears a site's games after seven days without a visit. "
            "The installed app doesn't see this tab's games, so take them along in a backup."
        ),
        offers_backup=True,
        shows_how_to_install=True,
    ),
    "install-safari": Notice(
        phrase(
            "Safari clears a site's games after seven days without a visit, unless you add it to the Dock "
            "from the File menu. The app in the Dock doesn't see this tab's games, "
            "so take them along in a backup."
        ),
        offers_backup=True,
    ),
    "offline-preparing": Notice(phrase("Getting ready to play offline…")),
    "offline-ready": Notice(phrase("Ready to play offline.")),
    "offline-failed": Notice(
        phrase("Not ready to play offline yet. That needs a connection and some free space.")
    ),
    "offline-unsupported": Notice(
        phrase("This browser can't keep the app for offline play at this address.")
    ),
    "storage-refused": Notice(
        phrase("This browser may clear your games when space runs low."), offers_backup=True
    ),
    "storage-failing": Notice(
        phrase("This browser isn't saving your games. It may be full."), offers_backup=True
    ),
}


class Browser(Platform):
    has_our_page = has_start_page = True

    def __init__(self) -> None:
        super().__init__()
        browser_host.onStatusChange(create_proxy(lambda: self.on_change()))

    def notices(self) -> Sequence[Notice]:
        status = browser_host.status().split()
        if {"install-iphone", "install-safari"} & set(status):  # these already warn of losing games
            status = [word for word in status if word != "storage-refused"]
        return [notice for word, notice in _NOTICES.items() if word in status]

    def address(self) -> str | None:
        return browser_host.address or None

    def keep_standings(self, title: str, standings: Sequence[tuple[str, int]]) -> None:
        browser_host.keepStandings(json.dumps([title, list(standings)]))


if __name__ == "__main__":
    use_short_cuts()
    library = Library(BrowserDisk(browser_host.saves))
    library.find(library.household.settings.current_game or "")  # preload it while the renderer starts
    main = Main(library, Browser())

    async def welcome(page: ft.Page) -> None:
        phone = await main.open(page, language=language_for(browser_host.language))
        report_lost_taps(page.session, phone.lost_tap)

    ft.run(welcome)
