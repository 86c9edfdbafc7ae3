"""An intent is what a tap means where its moves depend on a die, the clock or a half-entered round."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, NamedTuple

from companion.game.draft import BaseDraft
from companion.game.moves import Move
from companion.game.state import S
from companion.reading import Tolerant


@dataclass(frozen=True)
class Situation(Generic[S]):
    state: S
    draft: BaseDraft
    started: datetime | None
    now: datetime | None  # None in the past, during a correction
    following: Move | None = None  # the move after the one being corrected


class Plan(NamedTuple):
    moves: Sequence[Move] = ()
    draft: BaseDraft | None = None  # with its new piece. Any moves are what it has become.


class Intent(Tolerant):
    do: str = ""

    def written(self) -> dict[str, Any]:
        return {"do": self.do} | super().written()

    def player(self, state: Any) -> int | None:
        """Whose it is."""
        raise NotImplementedError

    def plan(self, at: Situation[Any]) -> Plan:
        raise NotImplementedError
