"""A laptop's keyboard."""

import flet as ft

from views.shell.drawing.surface import Surface
from views.shell.screens.navigation import Navigator
from views.shell.screens.panel import Panels
from views.shell.taps.actions import Do
from views.shell.taps.guard import Target
from views.shell.taps.touch import STAMP_FOLLOWS


class Keyboard:
    def __init__(self, surface: Surface, panels: Panels, navigator: Navigator) -> None:
        self._surface = surface
        self._panels = panels
        self._navigator = navigator
        self._space_bar = Target()

    def drawn(self) -> None:
        """Record what the space bar does in this drawing, so that it is guarded like any button."""
        self._space_bar.hold(self._surface.space_bar, self._surface.taps.drawing)

    def pressed(self, event: ft.KeyboardEvent) -> None:
        surface, panel, screen = self._surface, self._panels.top, self._navigator.screen
        key, _, stamp = event.key.removeprefix("Numpad ").partition(STAMP_FOLLOWS)
        taps, ctrl = surface.taps, event.ctrl or event.meta
        if key == "Tab" and not surface.uses_tab:
            surface.uses_tab = True
            surface.canvas.remount()
        if key == "Escape":
            taps.run_now(Do(self._panels.dismiss), stamp)
        elif key in (" ", "Space") and surface.space_bar:
            taps.press(self._space_bar, stamp)
        elif panel and panel.takes_keys and not ctrl:
            taps.run_now(Do(panel.on_key, key), stamp)
        elif panel is None and screen.takes_keys:
            taps.run_now(Do(screen.on_key, key, ctrl, event.shift), stamp)
        elif stamp:
            taps.acknowledge(stamp)
