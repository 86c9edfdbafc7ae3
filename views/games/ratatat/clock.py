"""The clock of a timed game. It only shows the time: the record's own times are what count."""

import asyncio
import math
from datetime import datetime

import flet as ft

from companion.ratatat.state import Timer
from companion.words import phrase
from storage.clock import now
from views.shell import theme
from views.shell.drawing.surface import surface
from views.shell.taps.actions import Do
from views.widgets.basics.art import art
from views.widgets.basics.memo import memo_component
from views.widgets.basics.metrics import CENTRE
from views.widgets.basics.slab import slab
from views.widgets.basics.text import numeral, spoken, text


def in_minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@memo_component
def ClockFace(timer: Timer, minutes: int, started: datetime | None, ring: Do) -> ft.Control:
    _, set_seconds = ft.use_state(0)
    on_show = surface().canvas.while_mounted()

    def left() -> float:
        return timer.seconds_left(minutes, started, now())

    async def tick() -> None:
        while on_show() and not timer.paused and left():
            await asyncio.sleep(left() % 1 + 0.01)
            set_seconds(math.ceil(left()) + 1)
            if not left():
                ring()

    ft.use_effect(tick, [timer, minutes], cleanup=lambda: None)
    seconds = math.ceil(left())
    time = in_minutes(seconds)
    words = phrase("{time} left, paused", time=time) if timer.paused else phrase("{time} left", time=time)
    shown = numeral(time, 26, room=92)
    if not seconds:
        words = phrase("Time is up. Finish this round")
        shown = text(phrase("Time is up: last round"), 13, bold=True, colour=theme.INK, lines=2, expand=True)
    row = ft.Row([art("clock", 28), shown], alignment=CENTRE, spacing=4)
    face = slab(row, None if seconds else theme.ROSE, padding=ft.Padding(0 if seconds else 4, 0, 0, 0))
    return ft.Container(spoken(words, face, announce=not seconds), expand=3)
