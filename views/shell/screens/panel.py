"""A panel lies over the screen. It is a plain object, so what it holds outlives a reconnect."""

from collections.abc import Callable
from typing import ParamSpec

import flet as ft

P = ParamSpec("P")


class Panel:
    title = ""
    long = False  # takes the whole height, and scrolls between its title and its footer
    lingers = False  # stays built once closed, so a tap that comes late must be harmless
    takes_keys = False  # otherwise the keyboard is left to a name being typed
    outlasts_moves = False  # otherwise a move made on this phone closes it
    closed = False
    # Whether the table is still at what this was opened for. Once it isn't, the panel closes and says so.
    still_fits: Callable[[], bool] | None = None

    def draw(self) -> list[ft.Control]:
        raise NotImplementedError

    def footer(self) -> list[ft.Control]:
        """What stays in reach while the rest scrolls."""
        return []

    def is_stale(self) -> bool:
        """Whether the game has moved on so that this makes no sense any more."""
        return False

    def follow(self) -> None:
        """Something was saved, here or on another phone. A redraw comes next."""

    def close(self) -> None:
        self.closed = True

    def dismissed(self) -> None:
        """Closed by its X, by Back or by a tap outside, which cancels: nothing may be saved from here."""

    def on_key(self, key: str) -> None:
        """A key of a laptop's keyboard."""


class Panels:
    """The open panels, of which the last is on show."""

    def __init__(self) -> None:
        self._stack: list[Panel] = []

    @property
    def top(self) -> Panel | None:
        return next((panel for panel in reversed(self._stack) if not panel.closed), None)

    def open(self, make: Callable[..., Panel], *args: object) -> None:
        self.show(make(*args))

    def show(self, panel: Panel) -> None:
        self._stack = [*(other for other in self._stack if other is not panel), panel]

    def follow(self) -> None:
        for panel in self._stack:
            panel.follow()

    def dismiss(self) -> None:
        if top := self.top:
            top.dismissed()
            top.close()

    def close_all(self) -> None:
        while self._stack:
            self._stack.pop().close()

    def move_made(self) -> None:
        for panel in self._stack:
            if not panel.outlasts_moves:
                panel.close()

    def drop_stale(self) -> bool:
        """Those opened from a stale panel go with it. True if that takes an unfinished move from someone."""
        self._stack = [panel for panel in self._stack if not panel.closed]
        for depth, panel in enumerate(self._stack):
            overtaken = panel.still_fits is not None and not panel.still_fits()
            if overtaken or panel.is_stale():
                while len(self._stack) > depth:
                    self._stack.pop().close()
                return overtaken
        return False
