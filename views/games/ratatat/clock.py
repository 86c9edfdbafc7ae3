"""The clock of a timed game. It only shows the time: the record's own times are what count."""

import asyncio
import math

import flet as ft

from companion.ratatat.state import Sheet, Timer
from storage.library import now
from views import theme
from views.games.play import Play
from views.widgets.kit import CENTRE, art, numeral, piece, slab, spoken, text


def seconds_left(play: Play[Sheet]) -> float:
    return play.state.seconds_left(play.match.head.started, now())


def in_minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@piece
def ClockFace(play: Play[Sheet], timer: Timer, minutes: int) -> ft.Control:
    phone = play.phone
    _, set_seconds = ft.use_state(0)
    mounts = phone.signal.mounts

    async def tick() -> None:
        # Flet drops the clean-up of a page that is cut off, so the loop looks for itself.
        while phone.connected and phone.signal.mounts == mounts and not timer.paused and seconds_left(play):
            await asyncio.sleep(seconds_left(play) % 1 + 0.01)
            set_seconds(math.ceil(seconds_left(play)) + 1)
            if not seconds_left(play):
                phone.feel("hit")

    ft.use_effect(tick, [timer, minutes], cleanup=lambda: None)
    seconds = math.ceil(seconds_left(play))
    words = f"{in_minutes(seconds)} left" + (", paused" if timer.paused else "")
    shown = numeral(in_minutes(seconds), 26, room=92)
    if not seconds:
        words = "Time is up. Finish this round"
        shown = text("Time is up: last round", 13, bold=True, colour=theme.INK, lines=2, expand=True)
    face = slab(
        ft.Row([art("clock", 28), shown], alignment=CENTRE, spacing=4), None if seconds else theme.ROSE
    )
    return ft.Container(spoken(words, face, announce=not seconds), expand=3)
