"""Saying who knocked, at any point of entering a round."""

from collections.abc import Callable, Mapping

import flet as ft

from companion.words import phrase
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.shell.theme import Look
from views.widgets.buttons.button import Button, button_row
from views.widgets.panels.questions import player_buttons, player_rows


class PickKnocker(Panel):
    title = phrase("Who knocked?")

    def __init__(
        self, looks: Mapping[int, Look], knocker: int | None, on_seat: Callable[[int | None], None]
    ) -> None:
        self.looks = looks
        self.knocker = knocker
        self.on_seat = on_seat

    def draw(self) -> list[ft.Control]:
        chosen = None if self.knocker is None else [self.knocker]
        seats = player_buttons(self.looks, lambda seat: Do(self.choose, seat), chosen=chosen)
        return [*player_rows(seats), button_row(Button(phrase("Nobody"), Do(self.choose, None)))]

    def choose(self, seat: int | None) -> None:
        if seat != self.knocker:
            self.on_seat(seat)
        self.close()
