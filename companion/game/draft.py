"""A move that is entered piece by piece, such as a round of hands. It is saved with the game."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Self

from companion.game.moves import Move
from companion.reading import Tolerant


class BaseDraft(Tolerant):
    """As it is, that of a game which has no such move: always empty, whatever a record holds there."""

    @property
    def is_empty(self) -> bool:
        return True

    def without_last(self) -> Self:
        """Less the piece that was entered last, as far as that can be told from the draft alone."""
        return self

    def reseated(self, seats: Mapping[int, int]) -> Self:
        """Pieces follow their players to these new seats, and those of anyone else go."""
        return self

    def moves_if_whole(self, state: Any, started: datetime | None, now: datetime | None) -> list[Move]:
        return []

    def tell(self, earlier: Self, names: Sequence[str]) -> str:
        """The piece that this has and `earlier` hadn't."""
        return ""

    def tell_all(self, names: Sequence[str]) -> list[str]:
        return []
