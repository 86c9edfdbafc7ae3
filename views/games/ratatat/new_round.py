"""Entering the round in play. Each hand is saved as it comes, and the last one scores it."""

from collections.abc import Sequence

import flet as ft

from companion.ratatat.draft import Draft, as_draft
from companion.ratatat.intents import EnterHand, HandTaken, Knock
from companion.ratatat.moves import PartHand
from companion.ratatat.state import Sheet
from companion.seats import left_of
from companion.words import phrase
from views.games.controller import GameController
from views.games.ratatat.round_panel import RoundPanel


class NewRound(RoundPanel):
    def __init__(self, controller: GameController[Sheet], seat: int | None) -> None:
        waiting = as_draft(controller.match.draft).waiting(controller.state) or controller.state.playing
        first = controller.own_seat if controller.own_seat in waiting else waiting[0]
        super().__init__(controller, first if seat is None else seat)
        self.round = self.state.rounds
        self.select(self.seat)

    @property
    def draft(self) -> Draft:
        return as_draft(self.controller.match.draft)

    @property
    def seats(self) -> Sequence[int]:
        return self.state.playing

    def is_stale(self) -> bool:
        state = self.state
        return state.rounds != self.round or state.played_out or self.seat not in state.playing

    def draw(self) -> list[ft.Control]:
        self.title = phrase(
            "Round {number}: {name}", number=self.round + 1, name=self.controller.names[self.seat]
        )
        return super().draw()

    def select(self, seat: int) -> None:
        super().select(seat)
        self._known_hand = self.draft.hand(seat)

    def set_hand(self, hand: PartHand, repeats: bool) -> None:
        if self.closed:
            return
        try:
            self.controller.intent(EnterHand(seat=self.seat, hand=hand, over=self._known_hand), repeats)()
        except HandTaken:
            self._move_on()
            raise
        self._move_on()

    def set_knocker(self, seat: int | None) -> None:
        if not self.closed:
            self.controller.intent(Knock(seat=seat))()

    def _move_on(self) -> None:
        waiting = self.draft.waiting(self.state)
        done = self.seat not in waiting
        if done and self.seat == self.controller.own_seat and self.controller.holder.guest:
            self.close()  # the others have phones too, as far as this one knows
        self.select(left_of(self.seat, waiting) if done else self.seat)
