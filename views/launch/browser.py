"""Starts the app inside a browser. `browser_host` is made by assets/web/site/python-worker.js."""

import json
from collections.abc import Sequence

import browser_host
import flet as ft
from pyodide.ffi import create_proxy

from storage.library import Library
from views.app import make_main
from views.launch.browser_disk import BrowserDisk
from views.surroundings import Notice, Surroundings

# By the words that assets/web/site/ reports.
_NOTICES = {
    "update-ready": Notice("A new version is ready.", "Update", browser_host.update),
    "offline-preparing": Notice("Getting ready to play offline…"),
    "offline-ready": Notice("Ready to play offline."),
    "offline-failed": Notice("Not ready to play offline yet. That needs a connection and some free space."),
    "offline-unsupported": Notice("This browser can't keep the app for offline play at this address."),
    "storage-refused": Notice("This browser may clear your games when space runs low.", offers_backup=True),
    "storage-failing": Notice("This browser isn't saving your games. It may be full.", offers_backup=True),
}


class Browser(Surroundings):
    def __init__(self) -> None:
        super().__init__()
        browser_host.onStatusChange(create_proxy(lambda: self.on_change()))

    def notices(self) -> Sequence[Notice]:
        status = browser_host.status().split()
        return [notice for word, notice in _NOTICES.items() if word in status]

    def keep_standings(self, title: str, standings: Sequence[tuple[str, int]]) -> None:
        browser_host.keepStandings(json.dumps([title, list(standings)]))


if __name__ == "__main__":
    ft.run(make_main(Library(BrowserDisk(browser_host.saves)), Browser()))
