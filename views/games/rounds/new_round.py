"""Entering the round in play. Each hand is saved as it comes, and the last one scores it."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.rounds import BaseEnterHand, HandTaken, RoundPiece
from companion.seats import left_of
from companion.words import phrase
from views.games.controller import GameController
from views.games.rounds.round_panel import HandPad, RoundPanel


class NewRound(RoundPanel):
    def __init__(self, controller: GameController[Any], pad: type[HandPad], seat: int | None) -> None:
        super().__init__(controller, pad, 0)
        waiting = self.draft.waiting(self.state) or self.state.playing
        first = next((seat for seat in waiting if seat == controller.own_seat), waiting[0])
        self.round = self.state.rounds
        self.select(first if seat is None else seat)
        self.still_fits = lambda: not (self.pad.is_typing and self.is_stale())

    @property
    def draft(self) -> Any:
        return self.controller.match.draft_so_far

    @property
    def seats(self) -> Sequence[int]:
        playing: list[int] = self.state.playing
        return playing

    def is_stale(self) -> bool:
        state = self.state
        return bool(state.rounds != self.round or state.played_out or self.seat not in state.playing)

    def draw(self) -> list[ft.Control]:
        self.title = phrase(
            "Round {number}: {name}", number=self.round + 1, name=self.controller.names[self.seat]
        )
        return super().draw()

    def select(self, seat: int) -> None:
        super().select(seat)
        self._known_hand = self.draft.hand(seat)

    def enter(self, piece: RoundPiece, repeats: bool = False) -> None:
        if self.closed:
            return
        if not isinstance(piece, BaseEnterHand):
            self.controller.intent(piece)()
            return
        try:
            self.controller.intent(piece.changed(over=self._known_hand), repeats)()
        except HandTaken:
            self._move_on()
            raise
        self._move_on()

    def _move_on(self) -> None:
        waiting = self.draft.waiting(self.state)
        done = self.seat not in waiting
        if done and self.seat == self.controller.own_seat and self.controller.holder.guest:
            self.close()  # the others have phones too, as far as this one knows
        self.select(left_of(self.seat, waiting) if done else self.seat)
