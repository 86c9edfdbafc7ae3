"""What a route shows. It is a plain object, so what it holds outlives a reconnect."""

from collections.abc import Sequence

import flet as ft

from storage.service.changes import Change


class Screen:
    keeps_awake = False
    takes_keys = False  # otherwise the keyboard is left to a name being typed

    def refresh(self) -> None:
        """Called before each drawing, and also while a panel covers the screen so that it isn't drawn."""

    def draw(self) -> ft.Control:
        raise NotImplementedError

    def follow(self, changes: Sequence[Change]) -> None:
        """Something was saved, here or on another phone. A redraw comes next."""

    def step_back(self) -> bool:
        """Take the device's Back for something on this screen, and say whether it was taken."""
        return False

    def on_key(self, key: str, ctrl: bool, shift: bool) -> None:
        """A key of a laptop's keyboard."""
