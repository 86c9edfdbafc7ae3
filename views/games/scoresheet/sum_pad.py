"""Entering a score of a round: any number, or a sum."""

import flet as ft

from companion.scoresheet.draft import EnterScore, ZeroForTheRest
from companion.sums import Sum
from companion.words import phrase
from views.games.rounds.round_panel import LOW_CHIP, NAMED_CHIP, HandPad
from views.shell.actions import Do
from views.shell.surface import viewport
from views.widgets.buttons import Button
from views.widgets.keypad import after_key, display, keypad
from views.widgets.metrics import GAP, TOUCH

DISPLAY_HEIGHT = 52
SAT_OUT = "–"


class SumPad(HandPad):
    typed = Sum()

    @property
    def is_typing(self) -> bool:
        return bool(self.typed.text)

    def on_chip(self, seat: int) -> str:
        return str(self.typed.so_far) if self.is_typing and seat == self.panel.seat else self._entered(seat)

    def _entered(self, seat: int) -> str:
        draft = self.panel.draft
        return "" if not draft.has(seat) else SAT_OUT if draft.hand(seat) is None else str(draft.hand(seat))

    def draw(self, width: float, room: float) -> list[ft.Control]:
        panel, standing = self.panel, self._entered(self.panel.seat)
        down = 2 if len(panel.seats) > 4 else 1
        if viewport().on_its_side:
            half = (width - GAP) / 2
            left = [
                *panel.chips(half, room - DISPLAY_HEIGHT - GAP, down),
                display(self.typed, standing, half, DISPLAY_HEIGHT),
            ]
            sides = (left, self._keys((room + GAP) / 4 - GAP))
            return [ft.Row([ft.Column(side, spacing=GAP, width=half) for side in sides], spacing=GAP)]
        free = room - DISPLAY_HEIGHT - 5 * GAP
        key = max(TOUCH, min((free - down * (NAMED_CHIP + GAP)) / 4, 72 if panel.long else 52))
        chips = max(LOW_CHIP, min(free - 4 * key, down * 120)) if panel.long else down * (NAMED_CHIP + GAP)
        return [
            *panel.chips(width, chips, down),
            display(self.typed, standing, width, DISPLAY_HEIGHT),
            *self._keys(key),
        ]

    def _keys(self, height: float) -> list[ft.Control]:
        sat_out = Button(phrase("Sat out"), Do(self._enter, None), size=14)
        enter = Do(self.take_typed) if self.is_typing else None
        return keypad(self.on_key, enter, True, max(TOUCH, height), sat_out, phrase("Enter the score"))

    def extra_buttons(self) -> list[ft.Control]:
        """In many games only one player scores in a round."""
        panel = self.panel
        if all(map(panel.draft.has, panel.seats)):
            return []
        begun = self.is_typing or not panel.draft.is_empty
        return [
            Button(phrase("0 for all the others"), Do(self._zero_for_the_rest) if begun else None, size=15)
        ]

    def _zero_for_the_rest(self) -> None:
        self.take_typed()
        self.panel.enter(ZeroForTheRest())

    def take_typed(self) -> None:
        if self.is_typing:
            self._enter(self.typed.finished())

    def _enter(self, points: int | None) -> None:
        self.typed = Sum()
        self.panel.enter(EnterScore(seat=self.panel.seat, hand=points))

    def on_key(self, key: str) -> None:
        if key == "Enter":
            self.take_typed()
        else:
            self.typed = after_key(self.typed, key, standing=self.panel.draft.hands.get(self.panel.seat))
