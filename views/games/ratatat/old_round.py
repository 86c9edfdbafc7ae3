"""Mending a round that has been scored."""

from collections.abc import Sequence

import flet as ft

from companion.match import Match
from companion.ratatat.draft import Draft, draft_of_round, mended_round
from companion.ratatat.moves import PartHand, Round
from companion.ratatat.state import Sheet
from companion.words import phrase
from views.games.controller import GameController
from views.games.ratatat.round_panel import RoundPanel
from views.games.review import Review
from views.shell import theme
from views.shell.actions import Do
from views.shell.surface import viewport
from views.widgets.buttons import Button, button_row
from views.widgets.metrics import GAP, TOUCH, height_of


def move_of_round(match: Match[Sheet], number: int) -> int:
    return next(index for index, state in enumerate(match.states[1:]) if state.rounds == number)


class OldRound(RoundPanel):
    """Opens on the round's own values, and changes nothing until the correction is applied."""

    def __init__(self, controller: GameController[Sheet], index: int, seat: int | None) -> None:
        before, move, after = controller.saved.step(index)
        assert isinstance(move, Round)
        self.index, self.move = index, move
        self._seats = before.seats_in(move)
        super().__init__(controller, self._seats[0] if seat is None else seat)
        self.number = after.rounds if after.scored else None
        self._draft = self.original = draft_of_round(move)

    @property
    def draft(self) -> Draft:
        return self._draft

    @property
    def seats(self) -> Sequence[int]:
        return self._seats

    def is_stale(self) -> bool:
        return self.controller.saved.moves[self.index : self.index + 1] != [self.move]

    def draw(self) -> list[ft.Control]:
        name = self.controller.names[self.seat]
        if self.number:
            self.title = phrase("Change round {number}: {name}", number=self.number, name=name)
        else:
            self.title = phrase("Change uncounted round: {name}", name=name)
        return super().draw()

    def footer(self) -> list[ft.Control]:
        done = Button(phrase("Done"), Do(self.finish), fill=theme.ORANGE)
        if viewport().on_its_side:
            return [button_row(*self.extra_buttons(), done, height=TOUCH)]
        rows = [*super().footer(), button_row(done)]
        return [ft.Column(rows, spacing=GAP, height=height_of(rows))]

    def set_hand(self, hand: PartHand, repeats: bool) -> None:
        self._draft = self._draft.with_hand(self.seat, hand)

    def set_knocker(self, seat: int | None) -> None:
        self._draft = self._draft.with_knocker(seat)

    def dismissed(self) -> None:
        """What was changed is put up for review, rather than dropped without a word."""
        self.typed = ""
        whole = {seat: hand for seat, hand in self._draft.hands.items() if self._draft.has(seat)}
        self._draft = Draft(hands=self.original.hands | whole, knocker=self._draft.knocker)
        if self._draft != self.original:
            self.finish()

    def finish(self) -> None:
        self.take_typed()
        if self._draft == self.original:
            self.close()
        elif not self.closed:
            moves = list(self.controller.saved.moves)
            moves[self.index] = mended_round(self.move, self._draft)
            self.panels.show(Review(self.controller, moves))

    def on_key(self, key: str) -> None:
        if key == "Enter" and not self.typed:
            self.finish()
        else:
            super().on_key(key)
