"""Entering the round in play. Each hand is saved as it comes, and the last one scores it."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.game import left_of
from companion.match import Match
from companion.moves import Move
from companion.ratatat.draft import Draft, finished_round
from companion.ratatat.moves import Hand
from companion.ratatat.state import Sheet as State
from storage.library import now
from views.games.play import Play
from views.games.ratatat.round_sheet import RoundSheet
from views.live import TooLate


def draft_of(match: Match[State]) -> Draft:
    return match.draft if isinstance(match.draft, Draft) else Draft()


class NewRound(RoundSheet):
    def __init__(self, play: Play[State], seat: int | None) -> None:
        waiting = draft_of(play.match).waiting(play.state) or play.state.playing
        first = play.own_seat if play.own_seat in waiting else waiting[0]
        super().__init__(play, first if seat is None else seat)
        self.round = play.state.rounds
        self.select(self.seat)

    @property
    def draft(self) -> Draft:
        return draft_of(self.play.match)

    @property
    def seats(self) -> Sequence[int]:
        return self.play.state.playing

    def is_stale(self) -> bool:
        state = self.play.state
        return state.rounds != self.round or state.played_out or self.seat not in state.playing

    def draw(self) -> list[ft.Control]:
        self.title = f"Round {self.round + 1}: {self.play.names[self.seat]}"
        return super().draw()

    def select(self, seat: int) -> None:
        super().select(seat)
        self._known_hand = self.draft.hands.get(seat)

    def change(self, edit: Callable[[Draft], Draft]) -> None:
        def plan(match: Match[State]) -> tuple[list[Move], Draft | None]:
            draft = edit(draft_of(match))
            self._guard_hand(draft_of(match).hands.get(self.seat), draft.hands.get(self.seat))
            started = match.head.started
            # A round put into the past wasn't played now, when the clock may long have run out.
            moves = finished_round(draft, match.state, started, (self.play.correction and started) or now())
            return moves, None if moves else draft

        if self in self.phone.sheets:
            self.play.enter(plan)

    def _guard_hand(self, old: Hand | None, new: Hand | None) -> None:
        """A hand that another phone has entered since it was selected here isn't written over unasked."""
        if new == old:
            return
        if old != self._known_hand:
            name = self.play.names[self.seat]
            self.select(self.seat)
            self._move_on()
            raise TooLate(f"Another phone has just entered {name}'s hand. Your tap wasn't counted.")
        self._known_hand = new

    def pick(self, total: int) -> None:
        super().pick(total)
        self._move_on()

    def pick_card(self, card: int) -> None:
        super().pick_card(card)
        self._move_on()

    def _move_on(self) -> None:
        waiting = self.draft.waiting(self.play.state)
        if self.seat == self.play.own_seat and self.seat not in waiting and self.phone.guest:
            self.phone.close()  # the others have phones too, as far as this one knows
        elif waiting and self.seat not in waiting:
            self.select(left_of(self.seat, waiting))
