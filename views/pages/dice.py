"""Dice for any game."""

from collections import deque

import flet as ft

from companion import dice
from companion.words import joined, phrase, plural
from views.shell import theme
from views.shell.actions import Do
from views.shell.phone import Phone, PhoneScreen
from views.shell.surface import surface
from views.widgets.art import art
from views.widgets.buttons import Button, button_row, grid
from views.widgets.die import Die
from views.widgets.metrics import CENTRE, MIDDLE
from views.widgets.page import TopBar, page
from views.widgets.slab import slab
from views.widgets.text import numeral, quiet, spoken, text

MOST_DICE = 8
ROLLS_KEPT = 10


class DiceRoller(PhoneScreen):
    keeps_awake = True

    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self.count = 2
        self.rolls = 0
        self.recent: deque[list[int]] = deque(maxlen=ROLLS_KEPT + 1)

    def draw(self) -> ft.Control:
        surface().space_bar = Do(self.roll)
        body: list[ft.Control] = [
            slab(self._tray(), "#CFF3DF", height=230, padding=8, alignment=ft.Alignment.CENTER)
        ]
        for back, faces in enumerate(list(self.recent)[1:], 1):
            label = quiet(_numbered(self.rolls - back))
            row = ft.Row(
                [
                    label,
                    ft.Row([art(f"die-{face}", 24) for face in faces], spacing=2, expand=True),
                    numeral(sum(faces), 20),
                ]
            )
            body.append(spoken(_in_words(self.rolls - back, faces), row))
        counts = [
            Button(
                str(count),
                Do(setattr, self, "count", count),
                name=plural("{n} die", "{n} dice", count),
                chosen=count == self.count,
            )
            for count in range(1, MOST_DICE + 1)
        ]
        roll = Button(
            phrase("Roll"), surface().space_bar, picture="dice", picture_size=44, fill=theme.ORANGE, size=26
        )
        footer = [*grid(counts, 4, 44, wraps=False), button_row(roll, height=64)]
        return page(TopBar(phrase("Dice"), "", self.link("/")), body, footer)

    def _tray(self) -> ft.Control:
        if not self.recent:
            return art("dice", 130)
        faces = self.recent[0]
        size = 130 if len(faces) < 3 else 90 if len(faces) == 3 else 68
        shown = ft.Row(
            [Die(face, size, self.rolls) for face in faces],
            wrap=True,
            alignment=CENTRE,
            spacing=8,
            run_spacing=6,
        )
        total = ft.Row(
            [text(_numbered(self.rolls), colour=theme.INK), numeral(sum(faces), 46, theme.INK)],
            alignment=CENTRE,
        )
        tray = ft.Column([shown, total], alignment=CENTRE, horizontal_alignment=MIDDLE, spacing=6)
        return spoken(_in_words(self.rolls, faces), tray, announce=True)

    def roll(self) -> None:
        self.rolls += 1
        self.recent.appendleft([dice.roll() for _ in range(self.count)])
        self.holder.feel("dice")


def _numbered(roll: int) -> str:
    return phrase("Roll {number}", number=roll)


def _in_words(roll: int, faces: list[int]) -> str:
    total = f"{' + '.join(map(str, faces))} = {sum(faces)}" if len(faces) > 1 else faces[0]
    return joined(": ", (_numbered(roll), total))
