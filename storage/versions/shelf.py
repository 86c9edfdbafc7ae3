"""What merging needs from the place that keeps the games."""

from typing import Any, Protocol

from companion.match import Match


class Shelf(Protocol):
    def has(self, game_id: str) -> bool: ...

    def find(self, game_id: str) -> Match[Any] | None: ...

    def repair(self) -> None:
        """Move aside the damaged files that `find` has come across, which frees their ids."""

    def put(self, match: Match[Any]) -> None: ...

    def retire(self, game_id: str) -> None: ...
