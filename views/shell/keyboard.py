"""A laptop's keyboard."""

import flet as ft

from views.shell.actions import Do
from views.shell.navigation import Navigator
from views.shell.panel import Panels
from views.shell.surface import Surface
from views.shell.taps import Target


class Keyboard:
    def __init__(self, surface: Surface, panels: Panels, navigator: Navigator) -> None:
        self._surface = surface
        self._panels = panels
        self._navigator = navigator
        self._space_bar = Target()

    def drawn(self) -> None:
        """The space bar is a button like any other, holding what this drawing gave it."""
        self._space_bar.hold(self._surface.space_bar, self._surface.taps.drawing)

    def pressed(self, event: ft.KeyboardEvent) -> None:
        surface, panel, screen = self._surface, self._panels.top, self._navigator.screen
        key = event.key.removeprefix("Numpad ")
        if key == "Tab" and not surface.uses_tab:
            surface.uses_tab = True
            surface.canvas.remount()
        elif key == "Escape":
            surface.taps.run_now(Do(self._panels.dismiss))
        elif key in (" ", "Space") and surface.space_bar:
            surface.taps.press(self._space_bar)
        elif panel and panel.takes_keys:
            surface.taps.run_now(Do(panel.on_key, key))
        elif panel is None and screen.takes_keys:
            surface.taps.run_now(Do(screen.on_key, key, event.ctrl or event.meta, event.shift))
