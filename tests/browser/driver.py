"""Runs the real app and taps it as a player would, by the names that a screen reader gives its controls."""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
PATIENCE_MS = 30_000
# The app ignores the second half of a double tap, so a deliberate tap waits that long, as a person's does.
PACE_SECONDS = 0.45
SCREEN_TEXT = """() => [...document.querySelectorAll('flt-semantics, h1, h2, input, #banner, #waiting p')]
    .filter(node => !node.closest('[hidden]'))
    .map(node => [
        node.getAttribute('aria-label'),
        ...[...node.childNodes].filter(child => child.nodeType == 3 || child.tagName == 'SPAN')
            .map(child => child.textContent),
        node.matches('[aria-checked=true], [aria-current=true], [aria-selected=true]') ? '(on)' : '',
    ].filter(Boolean).join(' ')).join('\\n')"""
# On a phone, Flutter takes only a click on its very middle for a screen reader's.
ENABLE_ACCESSIBILITY = """() => {
    const button = document.querySelector('flt-semantics-placeholder'), box = button.getBoundingClientRect();
    const middle = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
    button.dispatchEvent(new MouseEvent('click', {bubbles: true, ...middle}));
}"""
IS_ANSWERED = "() => !document.querySelector('#waiting.late')"
SET_LANGUAGE = """tag => {
    const [languages, language] = [[tag], tag].map(value => ({value, configurable: true}));
    Object.defineProperties(navigator, {languages, language});
    dispatchEvent(new Event('languagechange'));
}"""
expect.set_options(timeout=PATIENCE_MS)


def launch_options():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    return {"executable_path": path, "args": quiet}


class Server:
    def __init__(self, data, *flags, port=0, command=(sys.executable, "-m", "views.launch.cli"), cwd=None):
        self.data, self.flags, self.command, self.cwd = data, flags, command, cwd
        self.log = data.parent / f"{data.name}.log"
        self.log.write_text("")
        self.start(port)

    def start(self, port):
        flags = [
            "--no-browser",
            "--host",
            "127.0.0.1",
            "--port",
            str(port),
            "--data",
            str(self.data),
            *self.flags,
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *flags], stdout=subprocess.PIPE, stderr=log, text=True, cwd=self.cwd
            )
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if "Ctrl+C" in line:
                break
        links = re.findall(r"http://\S+", self.printed)
        assert links, self.log.read_text()
        self.url, self.guest_url = links[0], links[-1]
        self.port = urlsplit(self.url).port

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start(self.port)

    def records(self):
        """The saved games, oldest first."""
        files = (self.data / "games").glob("*.json")
        return sorted(
            (json.loads(file.read_text())["game"]["1"]["record"] for file in files),
            key=lambda r: r["started"],
        )

    def moves(self):
        return [move["do"] for move in self.records()[-1]["moves"]]


class Network:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.page.add_init_script(path=Path(__file__).with_name("network.js"))

    def cut(self):
        self.page.evaluate("network.up = false; network.sockets.forEach(socket => socket.close())")

    def mend(self):
        self.page.evaluate("network.up = true")

    def delay_ms(self, delay):
        self.page.evaluate(f"network.delay = {delay}")

    def hold_taps(self):
        self.page.evaluate("network.held = []")

    def release(self):
        self.page.evaluate("network.held.forEach(send => send()); network.held = null")

    def tap_when_redrawn(self, name):
        self.player.pace()
        self.player.key(name).evaluate("key => { network.onRedraw = () => key.click() }")


class Player:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.complaints = []
        self._changed_at = 0.0
        page.set_default_timeout(PATIENCE_MS)
        page.on("request", self._check_request)
        self._socket_down = False
        page.on("websocket", self._watch_socket)
        page.on("pageerror", self._check_error)
        page.on("console", lambda line: "Traceback" in line.text and self.complaints.append(line.text))

    def _watch_socket(self, socket):
        socket.on("close", lambda _: setattr(self, "_socket_down", True))
        socket.on("socketerror", lambda _: setattr(self, "_socket_down", True))
        socket.on("framereceived", lambda _: setattr(self, "_socket_down", False))

    def _check_error(self, error):
        if not self._socket_down:  # Flet's client throws at each failed try to reconnect
            self.complaints.append(f"page error: {error} {error.stack}")

    def _check_request(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in (
            "127.0.0.1",
            "localhost",
            "cats.test",
        ):
            self.complaints.append(f"outside request: {request.url}")

    def unreliable_network(self):
        return Network(self)

    def with_text_size(self, per_cent):
        """As the browser's own setting does it."""
        enlarge = f"document.documentElement.style.fontSize = '{per_cent}%'"
        self.page.add_init_script(f"addEventListener('DOMContentLoaded', () => {enlarge})")
        return self

    def watching_labels(self):
        self.page.add_init_script(path=Path(__file__).with_name("labels.js"))
        return self

    def set_device_language(self, tag):
        """As the system's own setting does it. Waits until the app has drawn its screen in that language."""
        before = self._screen()
        self.page.evaluate(SET_LANGUAGE, tag)
        self.until(lambda: self._screen() != before, f"never spoke {tag}")
        self._changed_at = time.monotonic()
        return self

    def open(self, url):
        self.page.goto(url)
        return self.wake()

    def reload(self):
        self.page.reload()
        return self.wake()

    def go(self, route):
        """Follow a link inside the app, as from the address bar. An open sheet would take it for Back."""
        while self.key("Close").count():
            # On a busy page the sheet may have been closing already, so its button isn't waited for.
            self._act_and_wait(self.key("Close").evaluate_all, "keys => keys.forEach(key => key.click())")
        before = self._screen()
        self.page.evaluate("route => location.hash = route", route)
        self._wait_for_change(before)
        return self

    def wake(self):
        """Wait for the first screen, and turn on Flutter's accessibility tree."""
        self.page.locator("#splash").wait_for(state="hidden", timeout=4 * PATIENCE_MS)
        self.page.locator("flt-semantics-placeholder").wait_for(state="attached")
        self.page.evaluate(ENABLE_ACCESSIBILITY)
        self.page.locator("flt-semantics").first.wait_for(state="attached")
        return self

    def key(self, name):
        """The button or switch with this name, or whose name goes on after a comma, colon or full stop."""
        if isinstance(name, str):
            name = re.compile(rf"^{re.escape(name)}($|[,:.] )".replace("/", r"\/"))
        return (
            self.page.get_by_role("button", name=name).or_(self.page.get_by_role("switch", name=name)).first
        )

    def tap(self, *names):
        for name in names:
            key = self.key(name)
            expect(key).to_be_enabled()
            self._act_and_wait(key.dispatch_event, "click")
            self.taps += 1
        return self

    def touch(self, name):
        """A deliberate finger on the glass. It lands on whatever is there, and waits for no answer."""
        self.pace()
        self.page.mouse.click(*self.centre(name))
        self._changed_at = time.monotonic()

    def centre(self, name):
        box = self.key(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def type(self, label, words):
        field = self.page.get_by_role("textbox", name=label).first
        field.click()
        self.page.wait_for_timeout(250)
        field.fill(words)
        self.page.wait_for_timeout(250)
        return self

    def press(self, *keys):
        self.pace()
        for key in keys:
            self.page.keyboard.press(key)
        self._changed_at = time.monotonic() + 0.3
        return self

    def text(self):
        return " ".join(self._screen().split())

    def sees(self, *phrases):
        for phrase in phrases:
            self.until(lambda phrase=phrase: phrase in self.text(), f"never saw {phrase!r}")
        return self

    def does_not_see(self, phrase):
        self.until(lambda: phrase not in self.text(), f"still sees {phrase!r}")
        return self

    def until(self, condition, failure):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not condition():
            assert time.monotonic() < deadline, f"{failure} in: {self.text()}"
            self.page.wait_for_timeout(40)

    def _screen(self):
        return self.page.evaluate(SCREEN_TEXT)

    def _act_and_wait(self, action, *arguments):
        self._wait_for_answer()
        self.pace()
        before = self._screen()
        action(*arguments)
        self._wait_for_change(before)

    def _wait_for_change(self, before):
        deadline = time.monotonic() + 2  # some taps, such as a download, change nothing
        while self._screen() == before and time.monotonic() < deadline:
            self.page.wait_for_timeout(20)
        self._wait_for_answer()
        self._changed_at = time.monotonic()

    def _wait_for_answer(self):
        """The page takes no tap while it says that one is late."""
        self.page.wait_for_function(IS_ANSWERED)

    def pace(self):
        self.page.wait_for_timeout(max(0, self._changed_at + PACE_SECONDS - time.monotonic()) * 1000)

    def start(self, title, *options):
        """A game for the players who are offered: Ginger and Nibbles, in a new folder."""
        return self.tap(title, *options, "Start")
