"""Asking Flet to draw this phone again."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft


@ft.observable
@dataclass
class Signal:
    """Each phone has its own: an observable shared between phones updates only the one that tapped."""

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
        """Build every control afresh, those that would skip a redraw too."""
        self.signal.mounts += 1

    def while_mounted(self) -> Callable[[], bool]:
        """For a loop to ask, since Flet drops the clean-up of a page that is cut off."""
        mounts = self.signal.mounts
        return lambda: self.connected and self.signal.mounts == mounts
