"""The dice, without leaving the game. A roll isn't part of its record."""

import flet as ft

from companion.words import phrase
from views.shell.holder import Holder
from views.shell.panel import Panel
from views.shell.surface import surface, viewport
from views.widgets.dice_tray import LOWEST_TRAY, roll_buttons, tray
from views.widgets.frame import width_inside
from views.widgets.metrics import GAP


class DicePanel(Panel):
    title = phrase("Dice")

    def __init__(self, holder: Holder) -> None:
        self.rolls = holder.rolls(surface().canvas.redraw)

    def draw(self) -> list[ft.Control]:
        room, buttons = viewport(), roll_buttons(self.rolls)
        width = width_inside(self.long)
        if not room.on_its_side:
            return [tray(self.rolls, width, max(LOWEST_TRAY, room.height * 0.28)), *buttons]
        half = (width - GAP) / 2
        sides = ([tray(self.rolls, half, 166)], buttons)
        return [ft.Row([ft.Column(side, spacing=GAP, width=half) for side in sides], spacing=GAP)]
