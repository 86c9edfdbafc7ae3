"""An intent is a tap whose moves depend on a die, the clock or a half-entered round."""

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
    now: datetime | None  # None during a correction, when the move is made in the past
    following: Move | None = None  # the move after the one being corrected


class Plan(NamedTuple):
    moves: Sequence[Move] = ()
    draft: BaseDraft | None = None  # the draft with its new piece; if that completes it, `moves` replace it


class Intent(Tolerant):
    do: str = ""

    def written(self) -> dict[str, Any]:
        return {"do": self.do} | super().written()

    def player(self, state: Any) -> int | None:
        """The seat that the intent is for, or None if it is the whole table's."""
        raise NotImplementedError

    def plan(self, at: Situation[Any]) -> Plan:
        raise NotImplementedError
