"""One open copy of the app: what it shows, who holds it, and what happens to a tap."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any

import flet as ft

from companion.game import Refused, sentence
from companion.reading import Malformed
from storage.household import Settings
from storage.library import Library, NoSuchGame
from views.device import Device, attempt
from views.live import Change, Live, Origin
from views.screen import Do, Screen, Sheet

log = logging.getLogger(__name__)

# Long enough to swallow the second half of a double tap, too short to notice.
DOUBLE_TAP_SECONDS = 0.4
MESSAGE_SECONDS = 6
BANNER_HEIGHT = 92
SHEET_WIDTH = 520
LOW_SCREEN = 500


@ft.observable
@dataclass
class Signal:
    """Each phone has its own: an observable shared between phones updates only the one that tapped."""

    draws: int = 0
    mounts: int = 0


class Phone:
    def __init__(
        self, page: ft.Page, live: Live, guest: bool, screen_for: Callable[["Phone", str], Screen]
    ) -> None:
        self.page = page
        self.live = live
        self.guest = guest
        self.id = secrets.token_hex(4)
        self.device = Device()
        self.signal = Signal()
        self.connected = True
        self.route = "/"
        self.screen = Screen(self)
        self.kept: dict[type[Screen], Any] = {}  # what a screen wants back at its next visit
        self.sheets: list[Sheet] = []
        self.message = ""
        self.person = ""  # the id of the player who holds this phone
        self.space_bar: Do | None = None
        self.text_scale = 1.0
        self.uses_tab = False
        self.device_wants_calm = False
        self._screen_for = screen_for
        self._context = copy_context()
        self._own_settings = Settings()
        self._deaf_until = 0.0
        self._routes_pushed: list[str] = []

    # Who holds it

    @property
    def origin(self) -> Origin:
        return Origin(self.id, self.guest)

    @property
    def library(self) -> Library:
        return self.live.as_host(self.origin)

    @property
    def settings(self) -> Settings:
        return self._own_settings if self.guest else self.library.household.settings

    @property
    def calm(self) -> bool:
        return self.settings.calm or self.device_wants_calm

    def prefer(self, **settings: object) -> None:
        """A guest's choices stay on their phone; the host's are the household's."""
        if all(getattr(self.settings, name) == value for name, value in settings.items()):
            return
        if self.guest:
            self._own_settings = self._own_settings.changed(**settings)
            self.device.remember("settings", self._own_settings.model_dump_json(exclude_unset=True))
        else:
            self.live.manage(self.origin, lambda library: library.household.set(**settings))

    def sit_as(self, person: str) -> None:
        self.person = person
        self.device.remember("person", person)

    async def recall(self) -> None:
        self.person, settings = await asyncio.gather(
            self.device.recall("person"), self.device.recall("settings")
        )
        with suppress(ValueError):
            self._own_settings = Settings.model_validate_json(settings)

    # The room it has

    @property
    def width(self) -> float:
        padding = self.page.media.padding
        return (self.page.width or 360) - padding.left - padding.right

    @property
    def height(self) -> float:
        padding = self.page.media.padding
        banner = BANNER_HEIGHT * self.text_scale if self.live.not_saved else 0
        return (self.page.height or 640) - padding.top - padding.bottom - banner

    @property
    def on_its_side(self) -> bool:
        return self.height < LOW_SCREEN < self.width

    @property
    def small(self) -> bool:
        """A phone, either way up, where a long sheet takes the whole screen."""
        return self.width <= SHEET_WIDTH or self.on_its_side

    # What it shows

    def show(self, route: str) -> None:
        was_awake = self.screen.keeps_awake
        self.route, self.sheets = route, []
        self.screen = self._screen_for(self, route)
        if self.screen.keeps_awake or was_awake:
            self.device.keep_awake(self.screen.keeps_awake)

    def go(self, route: str) -> None:
        """Show a route at once, and let the address bar catch up."""
        moved = route != self.route
        self.show(route)
        if moved:
            self._push_route()

    def route_changed(self, route: str) -> None:
        if route in self._routes_pushed:
            del self._routes_pushed[: self._routes_pushed.index(route) + 1]
        elif route != self.route and self.sheets:  # Back closes a sheet and no more
            self._push_route()
            self.dismiss()
        elif route != self.route and self.screen.step_back():
            self._push_route()
        elif route.startswith("/new/") and self.route.startswith("/game/"):  # its set-up is done with
            self.go("/")
        elif route != self.route:
            self.show(route)

    def _push_route(self) -> None:
        self._routes_pushed.append(self.route)
        self.device.start(attempt(self.page.push_route(self.route)))

    def open(self, sheet: Callable[..., Sheet], *args: object) -> None:
        self.sheets.append(sheet(*args))

    def dismiss(self) -> None:
        if self.sheets:
            top = self.sheets[-1]
            top.dismissed()
            self.sheets = [sheet for sheet in self.sheets if sheet is not top]

    def close(self, sheet: Sheet | None = None) -> None:
        """Close a sheet whose work is done, or all of them."""
        if self.sheets:
            self.sheets = [other for other in self.sheets if sheet not in (other, None)]
            self.ignore_double_tap()

    def ignore_double_tap(self) -> None:
        """Something else is about to appear under the finger."""
        self._deaf_until = time.monotonic() + DOUBLE_TAP_SECONDS

    def say(self, message: str) -> None:
        async def fade() -> None:
            await asyncio.sleep(MESSAGE_SECONDS + len(message) / 40)
            if self.message is message:
                self.message = ""
                self.redraw()

        self.message = message
        self.device.start(fade())

    def feel(self, effect: str) -> None:
        if self.settings.sound:
            self.device.sound(effect)
        if self.settings.vibration:
            self.device.vibrate(hard=effect != "dice")

    # Taps and redraws

    def tap(self, action: Callable[[], object]) -> None:
        if time.monotonic() >= self._deaf_until:
            self.message = ""
            self.run(action)

    def run(self, action: Callable[[], object]) -> None:
        try:
            action()
        except (Refused, Malformed, NoSuchGame) as refusal:
            self.say(sentence(str(refusal)))
        except Exception:
            # Flet would cover the screen with a traceback.
            log.exception("A tap failed")
            self.say("Something went wrong there. The game is as it was last shown.")
        self.redraw()

    def redraw(self) -> None:
        if not self.live.saving:  # `follow` comes when the save is done
            self.signal.draws += 1

    def follow(self, changes: Sequence[Change]) -> None:
        def show() -> None:
            self.run(lambda: self.screen.follow(changes))

        async def show_in_turn() -> None:
            # Drawn all at once, no screen would be sent until the last was ready, not even the tapped one.
            async with self.live.drawing_turn:
                await asyncio.sleep(0)
                show()

        # Flet finds the page to redraw through the context, which here may be another phone's.
        if changes and all(change.origin.phone != self.id for change in changes):
            self._context.copy().run(self.device.start, show_in_turn())
        else:
            self._context.copy().run(show)

    def remount(self) -> None:
        self.signal.mounts += 1


def here() -> Phone:
    """The phone being drawn or tapped."""
    phone: Phone = ft.context.page.data
    return phone
