"""A Chromium with a profile on disk, so that it can be closed, killed and started again."""

import io
import os
import signal
from contextlib import suppress
from pathlib import Path
from typing import Any

import zxingcpp
from PIL import Image
from playwright.sync_api import BrowserContext, ConsoleMessage, Error, Page, Playwright, Request

from tests.browser.driver import LEAN, PHONE, Player, ScriptErrors, launch_options

PATIENCE_MS = 60_000
PUBLIC_NAME = "cats.test"  # stands for an address that other phones can reach


class Phone:
    def __init__(self, playwright: Playwright, profile: Path) -> None:
        self._playwright = playwright
        self._profile = profile
        self.context: BrowserContext | None = None
        self.requests: list[str] = []
        self.console: list[str] = []
        self.complaints: list[str] = []  # of every tab and its workers, across restarts

    def start(self, **options: Any) -> BrowserContext:
        launch = launch_options(LEAN)
        # Any request for another host is recorded, and goes nowhere.
        launch["args"].append(
            f"--host-resolver-rules=MAP {PUBLIC_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        )
        self.context = self._playwright.chromium.launch_persistent_context(
            self._profile, viewport=PHONE, **launch, **options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("request", self._note_request)
        self.context.on("console", self._note_console)
        self.context.on("page", lambda page: ScriptErrors(page, self.complaints))
        return self.context

    def tab(self, url: str) -> Page:
        page = (self.context or self.start()).new_page()
        page.goto(url)
        return page

    def open(self, url: str) -> Player:
        return Player(self.tab(url)).wake()

    def close(self) -> None:
        if self.context:
            self.context.close()
            self.context = None

    def finish(self) -> None:
        self.close()
        assert not self.complaints, self.complaints

    def kill(self) -> None:
        """No goodbyes: every process of this browser stops where it is."""
        assert self.context and self.context.browser
        processes = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        for process in processes["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        with suppress(Error):
            self.context.close()
        self.context = None

    def other_hosts(self) -> list[str]:
        return [url for url in self.requests if not url.startswith(("http://127.0.0.1:", "blob:", "data:"))]

    def said(self, words: str) -> list[str]:
        return [line for line in self.console if words in line]

    def _note_request(self, request: Request) -> None:
        self.requests.append(request.url)

    def _note_console(self, message: ConsoleMessage) -> None:
        self.console.append(message.text)
        if "Traceback" in message.text:
            self.complaints.append(message.text)


def snapshot_state(page: Page) -> str | None:
    return page.locator("html[data-snapshot]").get_attribute("data-snapshot")


def scanned(player: Player) -> str:
    """What a camera reads off the screen."""

    def codes() -> list[zxingcpp.Barcode]:
        return zxingcpp.read_barcodes(Image.open(io.BytesIO(player.page.screenshot())))

    [code] = player.sees("QR code").at_rest().until(codes, "no code could be read")
    return code.text
