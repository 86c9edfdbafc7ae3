"""The part of a game's state that every game has, and what can be read from any state."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from companion.game import Refused
from companion.game.moves import Move
from companion.game.options import Options
from companion.words import phrase


@dataclass(frozen=True, kw_only=True)
class Table:
    names: tuple[str, ...]
    options: Options
    gone: frozenset[int] = frozenset()
    stopped: bool = False
    played: bool = False  # a move was made, other than getting ready (`Game.not_play`)
    in_earnest: bool = False  # such a move did more than adjust a number (`Game.by_hand`)

    @property
    def present(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.gone]

    def check_seat(self, seat: int) -> None:
        if seat >= len(self.names):
            last = len(self.names) - 1
            raise Refused(
                phrase("Nobody sits in seat {seat}: the seats are 0 to {last}.", seat=seat, last=last)
            )

    def check_present(self, seat: int) -> None:
        self.check_seat(seat)
        if seat in self.gone:
            raise Refused(phrase("{name} has left the game.", name=self.names[seat]))


S = TypeVar("S", bound=Table)


class Step(NamedTuple, Generic[S]):
    before: S
    move: Move
    after: S


@dataclass(frozen=True)
class Outcome:
    over: bool
    scores: tuple[int, ...]
    places: tuple[int, ...]
    void: bool = False  # ended before anything was played, so it counts for nothing
    gone: frozenset[int] = frozenset()
    has_scores: bool = True
    unscored: frozenset[int] = frozenset()  # seats with no score, in a game where others have one

    @property
    def winners(self) -> list[int]:
        decided = self.over and not self.void
        return [seat for seat, place in enumerate(self.places) if place == 1] if decided else []

    @property
    def order(self) -> list[int]:
        return sorted(range(len(self.places)), key=self.places.__getitem__)
