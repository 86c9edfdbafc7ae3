"""Reading never writes. Whatever it finds that needs writing waits here."""

from collections.abc import Callable


class Repairs:
    """Such as moving a damaged file aside, or saving the index. A repair reports its own failure."""

    def __init__(self) -> None:
        self.on_needed: Callable[[], None] = lambda: None
        self._waiting: dict[str, Callable[[], None]] = {}

    def need(self, file: str, repair: Callable[[], None]) -> None:
        self._waiting[file] = repair
        self.on_needed()

    def make(self) -> None:
        while self._waiting:
            self._waiting.pop(next(iter(self._waiting)))()
