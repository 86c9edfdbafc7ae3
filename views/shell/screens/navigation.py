"""Which screen is on show, kept in step with the address bar and the device's Back."""

from collections.abc import Callable
from typing import Any

import flet as ft

from views.shell.device import Device, attempt
from views.shell.screens.panel import Panels
from views.shell.screens.screen import Screen

SPARE = "?open"  # added to a route to give Back an extra history entry on the same screen
TRAIL_REMEMBERED = 50
FROM_OUTSIDE = "/take/"  # the route of a link made by "Send this game"


class Navigator:
    def __init__(
        self, page: ft.Page, device: Device, panels: Panels, screen_for: Callable[[str], Screen]
    ) -> None:
        self.route = self.came_from = "/"
        self.screen = Screen()
        self.kept: dict[type[Screen], Any] = {}  # state that a screen keeps between visits, such as filters
        self._page = page
        self._device = device
        self._panels = panels
        self._screen_for = screen_for
        self._routes_pushed: list[str] = []
        self._trail = [page.route or "/"]  # our copy of the browser's history for this visit

    def show(self, route: str) -> None:
        was_awake = self.screen.keeps_awake
        self.came_from, self.route = self.route, route.removesuffix(SPARE)
        self._panels.close_all()
        self.screen = self._screen_for(self.route)
        if self.screen.keeps_awake or was_awake:
            self._device.keep_awake(self.screen.keeps_awake)

    def go(self, route: str) -> None:
        """Show a route at once, and let the address bar catch up."""
        moved = route != self.route
        self.show(route)
        if moved:
            self._push(route)

    def keep_back_inside(self) -> None:
        """Add a history entry on a visit's first screen, so that Back closes a panel and not the app."""
        if len(self._trail) == 1 and self._page.web:
            self._push(self.route + SPARE)

    def route_changed(self, route: str) -> None:
        left = self._trail[-1]
        if route in self._routes_pushed:
            del self._routes_pushed[: self._routes_pushed.index(route) + 1]
            return
        if route == left:
            return
        went_back = self._trail[-2:-1] == [route]
        self._trail = self._trail[:-1] if went_back else [*self._trail, route]
        if route.startswith(FROM_OUTSIDE) and not went_back:
            self.show(route)
        elif self._panels.top:  # Back only closes the panel
            self._push(left)
            self._panels.dismiss()
        elif self.screen.step_back():
            self._push(left)
        elif route.startswith("/new/") and self.route.startswith("/game/"):  # Back skips the set-up
            self.go("/")
        elif route.removesuffix(SPARE) != self.route:
            self.show(route)

    def _push(self, address: str) -> None:
        self._trail = [*self._trail[-TRAIL_REMEMBERED:], address]
        self._routes_pushed.append(address)
        self._device.start(attempt(self._page.push_route(address)))
