"""Asking Flet to draw this phone again."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft


@ft.observable
@dataclass
class Signal:
    """Changing a field triggers a redraw. One per phone: if shared, only the tapped phone would redraw."""

    draws: int = 0
    mounts: int = 0


class Canvas:
    def __init__(self, is_saving: Callable[[], bool]) -> None:
        self.signal = Signal()
        self.connected = True
        self._is_saving = is_saving

    def redraw(self) -> None:
        if not self._is_saving():  # every phone is drawn when the save is done
            self.signal.draws += 1

    def remount(self) -> None:
        """Rebuild every control, including the memoised ones that a redraw skips."""
        self.signal.mounts += 1

    def while_mounted(self) -> Callable[[], bool]:
        """Return a check that turns false after a remount or a disconnect.

        A component's loop polls it, because Flet doesn't run effect clean-ups on a disconnected page.
        """
        mounts = self.signal.mounts
        return lambda: self.connected and self.signal.mounts == mounts
