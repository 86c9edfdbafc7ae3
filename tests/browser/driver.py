"""Runs the real app and taps it as a player would, by the names that a screen reader gives its controls."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.watching import ENABLE_ACCESSIBILITY, INSTALL_PROBE, Watcher

PHONE = {"width": 360, "height": 640}
PATIENCE_MS = 30_000
SET_LANGUAGE = """tag => {
    const [languages, language] = [[tag], tag].map(value => ({value, configurable: true}));
    Object.defineProperties(navigator, {languages, language});
    dispatchEvent(new Event('languagechange'));
}"""
# Chromium draws its address bar's pop-ups as two web pages in each window, even a headless one.
# The flag replaces Playwright's own, so the rest are from its list.
LEAN = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch,ThirdPartyStoragePartitioning"
)
expect.set_options(timeout=PATIENCE_MS)


def launch_options(*flags):
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    return {"executable_path": path, "args": [*quiet, *flags]}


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
        self.player.begin()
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
        self.player.wait_out_a_double_tap()
        self.player.key(name).evaluate("key => { network.onRedraw = () => key.click() }")


class ScriptErrors:
    """Adds to `complaints` each error that this page's scripts leave uncaught."""

    def __init__(self, page, complaints):
        self._complaints = complaints
        self._socket_down = False
        page.on("websocket", self._watch_socket)
        page.on("pageerror", self._check_error)

    def _watch_socket(self, socket):
        socket.on("close", lambda _: setattr(self, "_socket_down", True))
        socket.on("socketerror", lambda _: setattr(self, "_socket_down", True))
        socket.on("framereceived", lambda _: setattr(self, "_socket_down", False))

    def _check_error(self, error):
        if not self._socket_down:  # Flet's client throws at each failed try to reconnect
            self._complaints.append(f"page error: {error} {error.stack}")


class Player(Watcher):
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.complaints = []
        self.patience = PATIENCE_MS / 1000
        page.set_default_timeout(PATIENCE_MS)
        page.on("request", self._check_request)
        ScriptErrors(page, self.complaints)
        page.on("console", lambda line: "Traceback" in line.text and self.complaints.append(line.text))

    def ask(self, function, *arguments):
        return self.page.evaluate(function, *arguments)

    def _sleep(self, seconds):
        self.page.wait_for_timeout(seconds * 1000)  # Playwright passes on its events only meanwhile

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
        with self._changing(f"never spoke {tag}"):
            self.page.evaluate(SET_LANGUAGE, tag)
        return self

    def open(self, url):
        self.page.goto(url)
        return self.wake()

    def reload(self):
        self.page.reload()
        return self.wake()

    def go(self, route):
        """Follow a link inside the app, as from the address bar. An open sheet would take it for Back."""
        while self.answered().key("Close").count():
            self._tap("Close")
        if self.route() != route:
            with self._changing(f"nothing changed on going to {route}"):
                self.page.evaluate("route => location.hash = route", route)
        return self

    def route(self):
        return self.page.evaluate("location.hash").removeprefix("#").partition("?")[0] or "/"

    def back(self):
        """The browser's own."""
        with self._changing("nothing changed on going back"):
            self.page.go_back()
        return self

    def started(self):
        """Wait for the first screen, and leave the accessibility tree off, as most players have it."""
        self.page.locator("#splash").wait_for(state="hidden", timeout=4 * PATIENCE_MS)
        self.page.locator("flt-semantics-placeholder").wait_for(state="attached")
        self.page.evaluate(INSTALL_PROBE)
        return self

    def wake(self):
        """Wait for the first screen, and turn on Flutter's accessibility tree."""
        self.started().page.evaluate(ENABLE_ACCESSIBILITY)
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
            self._tap(name)
            self.taps += 1
        return self

    def _tap(self, name):
        key = self.key(name)
        expect(key).to_be_enabled()
        with self._tapping(name):
            key.dispatch_event("click")

    def tap_for_no_answer(self, name):
        """For a button whose result isn't on the screen."""
        self._take_aim()
        self.key(name).dispatch_event("click")
        return self

    def touch(self, name):
        """A deliberate finger on the glass. It lands on whatever is there, and waits for no answer."""
        self._take_aim()
        self.page.mouse.click(*self.centre(name))
        return self

    def centre(self, name):
        box = self.key(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def field(self, label=None):
        """Touches a text field, and returns it once it takes letters."""
        field = self.page.get_by_role("textbox", name=label).first
        self._clear_of_the_last_touch().begin()
        field.click()
        expect(field).to_be_focused()
        self._clear_of_the_last_touch()
        return field

    def type(self, label, words):
        self.field(label).fill(words)
        return self.answered().at_rest()

    def press(self, *keys):
        """One straight after another, and then wait for the answer."""
        self.answered().begin(deliberate=True)
        return self.hit(*keys).answered()

    def hit(self, *keys):
        """Whatever state the page is in, and with no wait for an answer."""
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def start(self, title, *options):
        """A game for the players who are offered: Ginger and Nibbles, in a new folder."""
        return self.tap(title, *options, "Start")
