"""Dice for any game."""

from collections import deque

import flet as ft

from companion import dice
from views import theme
from views.phone import Phone
from views.screen import Do, Screen
from views.widgets.die import Die
from views.widgets.kit import CENTRE, MIDDLE, Key, art, grid, keys, numeral, quiet, slab, spoken, text
from views.widgets.page import TopBar, page

MOST_DICE = 8
ROLLS_KEPT = 10


class DiceRoller(Screen):
    keeps_awake = True

    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self.count = 2
        self.rolls = 0
        self.recent: deque[list[int]] = deque(maxlen=ROLLS_KEPT + 1)

    def draw(self) -> ft.Control:
        phone = self.phone
        phone.space_bar = Do(self.roll)
        body: list[ft.Control] = [
            slab(self._tray(), "#CFF3DF", height=230, padding=8, alignment=ft.Alignment.CENTER)
        ]
        for back, faces in enumerate(list(self.recent)[1:], 1):
            label = quiet(f"Roll {self.rolls - back}")
            row = ft.Row(
                [
                    label,
                    ft.Row([art(f"die-{face}", 24) for face in faces], spacing=2, expand=True),
                    numeral(sum(faces), 20),
                ]
            )
            body.append(spoken(f"Roll {self.rolls - back}: {_in_words(faces)}", row))
        counts = [
            Key(
                str(count),
                Do(setattr, self, "count", count),
                name=f"{count} dice" if count > 1 else "1 die",
                chosen=count == self.count,
            )
            for count in range(1, MOST_DICE + 1)
        ]
        roll = Key("Roll", phone.space_bar, picture="dice", picture_size=44, fill=theme.ORANGE, size=26)
        footer = [*grid(counts, 4, 44, wraps=False), keys(roll, height=64)]
        return page(phone, TopBar("Dice", "", Do(phone.go, "/")), body, footer)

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
            [text(f"Roll {self.rolls}", colour=theme.INK), numeral(sum(faces), 46, theme.INK)],
            alignment=CENTRE,
        )
        tray = ft.Column([shown, total], alignment=CENTRE, horizontal_alignment=MIDDLE, spacing=6)
        return spoken(f"Roll {self.rolls}: {_in_words(faces)}", tray, announce=True)

    def roll(self) -> None:
        self.rolls += 1
        self.recent.appendleft([dice.roll() for _ in range(self.count)])
        self.phone.feel("dice")


def _in_words(faces: list[int]) -> str:
    return f"{' + '.join(map(str, faces))} = {sum(faces)}" if len(faces) > 1 else str(faces[0])
