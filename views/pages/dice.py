"""Dice for any game."""

import math

import flet as ft

from companion import dice
from companion.words import joined, phrase, plural
from views.pages.rolls import MOST_DICE, Rolls
from views.shell import theme
from views.shell.actions import Do
from views.shell.phone import Phone, PhoneScreen
from views.shell.surface import surface, viewport
from views.widgets.art import art
from views.widgets.buttons import Button, button_row, grid
from views.widgets.die import Die
from views.widgets.metrics import CENTRE, GAP, MIDDLE, STRETCH, height_of
from views.widgets.page import MARGIN, PAGE_WIDTH, TopBar, bar_height, page
from views.widgets.slab import slab
from views.widgets.text import numeral, quiet, spoken, text

CONTROLS_WIDTH = 230
LARGEST_DIE, DIE_GAP = 150, 8
TRAY_PADDING, LOWEST_TRAY, TALLEST_TRAY = 10, 130, 340
SUM_WIDTH, SUM_HEIGHT = 92, 58
EARLIER_ROLLS_HEIGHT = 116  # enough for three of them to show under the tray


class DiceRoller(PhoneScreen):
    keeps_awake = True

    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        if DiceRoller not in self.navigator.kept:
            self.navigator.kept[DiceRoller] = Rolls(phone.device, phone.canvas.redraw)
        self.rolls: Rolls = self.navigator.kept[DiceRoller]

    def draw(self) -> ft.Control:
        room, controls = viewport(), self._controls()
        beside = room.on_its_side
        width = room.width - (CONTROLS_WIDTH + MARGIN if beside else 0)
        free = room.height - bar_height() - EARLIER_ROLLS_HEIGHT - (0 if beside else height_of(controls) + 18)
        tray = self._tray(
            min(width - 2 * (MARGIN + 2), PAGE_WIDTH), max(LOWEST_TRAY, min(free, TALLEST_TRAY))
        )
        body = [tray, *(_earlier_roll(*roll) for roll in self.rolls.numbered[1:])]
        clear = (ft.Icons.DELETE_SWEEP_ROUNDED, phrase("Clear the rolls"), Do(self.rolls.clear))
        top = TopBar(phrase("Dice"), "", self.link("/"), (clear,) if self.rolls.numbered else ())
        if not beside:
            return page(top, body, controls)
        side = ft.Column(controls, spacing=GAP, width=CONTROLS_WIDTH, alignment=ft.MainAxisAlignment.END)
        return ft.Row(
            [
                ft.Container(page(top, body, width=width), expand=True),
                ft.Container(side, padding=ft.Padding(0, 0, MARGIN, 12)),
            ],
            spacing=0,
            vertical_alignment=STRETCH,
        )

    def _controls(self) -> list[ft.Control]:
        surface().space_bar = Do(self.roll)
        counts = [
            Button(
                str(count),
                Do(setattr, self.rolls, "dice", count),
                name=plural("{n} die", "{n} dice", count),
                chosen=count == self.rolls.dice,
            )
            for count in range(1, MOST_DICE + 1)
        ]
        roll = Button(
            phrase("Roll"), surface().space_bar, picture="dice", picture_size=44, fill=theme.ORANGE, size=26
        )
        return [*grid(counts, 4, 44, wraps=False), button_row(roll, height=64)]

    def _tray(self, width: float, height: float) -> ft.Control:
        inside = art("dice", min(130, height - 2 * TRAY_PADDING))
        if self.rolls.numbered:
            inside = _latest_roll(
                *self.rolls.numbered[0], width - 2 * TRAY_PADDING, height - 2 * TRAY_PADDING
            )
        return slab(inside, "#CFF3DF", height=height, padding=TRAY_PADDING, alignment=ft.Alignment.CENTER)

    def roll(self) -> None:
        self.rolls.add([dice.roll() for _ in range(self.rolls.dice)])
        self.holder.feel("dice")


def _latest_roll(number: int, faces: list[int], width: float, height: float) -> ft.Control:
    """The sum has its room first, under the dice or beside them, whichever leaves them the larger."""
    above, beside = (
        _fitted(len(faces), width, height - SUM_HEIGHT),
        _fitted(len(faces), width - SUM_WIDTH, height),
    )
    size, across = max(above, beside)
    rows: list[ft.Control] = [
        ft.Row([Die(face, size, number) for face in faces[at : at + across]], spacing=DIE_GAP, tight=True)
        for at in range(0, len(faces), across)
    ]
    shown = ft.Column(rows, spacing=DIE_GAP, alignment=CENTRE, horizontal_alignment=MIDDLE, tight=True)
    total = [text(_numbered(number), colour=theme.INK, lines=1), numeral(sum(faces), 46, theme.INK)]
    tray: ft.Control
    if above >= beside:
        line = ft.Row(total, alignment=CENTRE, height=SUM_HEIGHT)
        tray = ft.Column([shown, line], spacing=0, alignment=CENTRE, horizontal_alignment=MIDDLE)
    else:
        column = ft.Column(total, spacing=0, width=SUM_WIDTH, alignment=CENTRE, horizontal_alignment=MIDDLE)
        tray = ft.Row([shown, column], spacing=0, alignment=CENTRE)
    return spoken(_in_words(number, faces), tray, announce=True)


def _fitted(count: int, width: float, height: float) -> tuple[int, int]:
    """The largest size at which so many dice fit, and how many then lie across."""

    def size(across: int) -> int:
        room = min((width + DIE_GAP) / across, (height + DIE_GAP) / math.ceil(count / across))
        return min(LARGEST_DIE, int(room - DIE_GAP))

    evenly = {math.ceil(count / rows) for rows in range(1, count + 1)}
    return max((size(across), across) for across in evenly)


def _earlier_roll(number: int, faces: list[int]) -> ft.Control:
    shown = ft.Row(
        [art(f"die-{face}", 22) for face in faces], spacing=2, expand=True, wrap=True, run_spacing=2
    )
    row = ft.Row([quiet(_numbered(number)), shown, numeral(sum(faces), 20)], spacing=8)
    return spoken(_in_words(number, faces), row)


def _numbered(roll: int) -> str:
    return phrase("Roll {number}", number=roll)


def _in_words(roll: int, faces: list[int]) -> str:
    total = f"{' + '.join(map(str, faces))} = {sum(faces)}" if len(faces) > 1 else faces[0]
    return joined(": ", (_numbered(roll), total))
