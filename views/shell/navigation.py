"""Which screen is on show, kept in step with the address bar and the device's Back."""

from collections.abc import Callable
from typing import Any

import flet as ft

from views.shell.device import Device, attempt
from views.shell.panel import Panels
from views.shell.screen import Screen


class Navigator:
    def __init__(
        self, page: ft.Page, device: Device, panels: Panels, screen_for: Callable[[str], Screen]
    ) -> None:
        self.route = "/"
        self.screen = Screen()
        self.kept: dict[type[Screen], Any] = {}  # what a screen wants back at its next visit
        self._page = page
        self._device = device
        self._panels = panels
        self._screen_for = screen_for
        self._routes_pushed: list[str] = []

    def show(self, route: str) -> None:
        was_awake = self.screen.keeps_awake
        self.route = route
        self._panels.close_all()
        self.screen = self._screen_for(route)
        if self.screen.keeps_awake or was_awake:
            self._device.keep_awake(self.screen.keeps_awake)

    def go(self, route: str) -> None:
        """Show a route at once, and let the address bar catch up."""
        moved = route != self.route
        self.show(route)
        if moved:
            self._push_route()

    def route_changed(self, route: str) -> None:
        if route in self._routes_pushed:
            del self._routes_pushed[: self._routes_pushed.index(route) + 1]
        elif route != self.route and self._panels.top:  # Back closes a panel and no more
            self._push_route()
            self._panels.dismiss()
        elif route != self.route and self.screen.step_back():
            self._push_route()
        elif route.startswith("/new/") and self.route.startswith("/game/"):  # its set-up is done with
            self.go("/")
        elif route != self.route:
            self.show(route)

    def _push_route(self) -> None:
        self._routes_pushed.append(self.route)
        self._device.start(attempt(self._page.push_route(self.route)))
