"""What a route shows. It is a plain object, not a control, so its state survives a reconnect."""

from collections.abc import Sequence

import flet as ft

from storage.service.changes import Change


class Screen:
    keeps_awake = False
    takes_keys = False  # whether `on_key` is called; leave False if the screen has a text field

    def refresh(self) -> None:
        """Called before each drawing, and also while a panel covers the screen so that it isn't drawn."""

    def draw(self) -> ft.Control:
        raise NotImplementedError

    def follow(self, changes: Sequence[Change]) -> None:
        """Something was saved, here or on another phone. A redraw comes next."""

    def step_back(self) -> bool:
        """Let the screen handle the device's Back itself. Return True if it did."""
        return False

    def on_key(self, key: str, ctrl: bool, shift: bool) -> None:
        """Handle a key pressed on a physical keyboard."""
