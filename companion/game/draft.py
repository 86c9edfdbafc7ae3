"""A move that is entered piece by piece, such as a round of hands. It is saved with the game."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Self

from companion.game.moves import Move
from companion.reading import Tolerant


class BaseDraft(Tolerant):
    """Games without drafts use this class itself, which is always empty, whatever a record holds."""

    @property
    def is_empty(self) -> bool:
        return True

    def without_last(self) -> Self:
        """The draft without its latest piece, as far as that can be told from the draft alone."""
        return self

    def reseated(self, seats: Mapping[int, int]) -> Self:
        """Move each piece to its player's new seat, and drop those of players not in `seats`."""
        return self

    def moves_if_whole(self, state: Any, started: datetime | None, now: datetime | None) -> list[Move]:
        return []

    def tell(self, earlier: Self, names: Sequence[str]) -> str:
        """Describe the piece that was added since `earlier`."""
        return ""

    def tell_all(self, names: Sequence[str]) -> list[str]:
        return []
