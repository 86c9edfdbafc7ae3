"""The options and moves of the score sheet."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field

from companion.game.moves import Move
from companion.game.options import Options
from companion.reading import Name, Positive, Seat, Signed, Switch, one_of
from companion.rounds.table import BaseRound


class SheetOptions(Options):
    title: Name = ""  # required at set-up, but optional in a `rules` move
    wins: Annotated[Literal["highest", "lowest"], one_of("highest", "lowest")] = "highest"
    target: Signed | None = None
    rounds: Positive | None = None
    start: Annotated[tuple[Signed, ...], Field(max_length=24, fail_fast=True)] | None = None


class Round(BaseRound):
    scores: Annotated[tuple[Signed | None, ...], Field(max_length=24, fail_fast=True)]
    # The seats that missed the round, and were given its highest score instead.
    sat_out: Annotated[tuple[Seat, ...], Field(max_length=24, fail_fast=True)] | None = None

    def reseated(self, seats: Mapping[int, int], seated: int) -> Self:
        moved = super().reseated(seats, seated)
        if not self.sat_out:
            return moved
        return moved.model_copy(update={"sat_out": tuple(seats[s] for s in self.sat_out if s in seats)})


class Add(Move):
    do: Literal["add"] = "add"
    seat: Seat
    points: Signed
    on_joining: Switch = False  # a latecomer's starting total, which is no score of theirs


class Result(Move):
    do: Literal["result"] = "result"
    winners: Annotated[tuple[Seat, ...], Field(min_length=1, max_length=24, fail_fast=True)]

    def seats_named(self) -> dict[str, int]:
        return {f"winners.{at}": seat for at, seat in enumerate(self.winners)}

    def reseated(self, seats: Mapping[int, int], seated: int) -> Self:
        return self.model_copy(update={"winners": tuple(seats[seat] for seat in self.winners)})
