"""Reading the library never writes to the disk. Any write that a read calls for is queued here."""

from collections.abc import Callable


class Repairs:
    """A queue of writes, such as moving a damaged file aside. Each repair handles its own failure."""

    def __init__(self) -> None:
        self.on_needed: Callable[[], None] = lambda: None
        self._waiting: dict[str, Callable[[], None]] = {}

    def need(self, file: str, repair: Callable[[], None]) -> None:
        is_new = file not in self._waiting
        self._waiting[file] = repair
        if is_new:
            self.on_needed()

    def make(self) -> None:
        while self._waiting:
            self._waiting.pop(next(iter(self._waiting)))()
