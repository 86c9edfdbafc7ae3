"""The moment when the Big Cheese is awarded."""

import asyncio

import flet as ft

from companion.words import phrase
from views.shell.theme import INK, PLAYER_COLOURS, Look, short
from views.widgets.art import art, avatar, pop
from views.widgets.memo import memo_component
from views.widgets.metrics import CENTRE, MIDDLE
from views.widgets.slab import slab
from views.widgets.text import text

SHOWN_SECONDS = 1.8


@memo_component
def Flourish(look: Look, round_: int) -> ft.Control:
    """Taps go through it, and the status line says the same for screen readers."""
    over_for, set_over_for = ft.use_state(0)

    async def leave() -> None:
        await asyncio.sleep(SHOWN_SECONDS)
        set_over_for(round_)

    ft.use_effect(leave, [round_])
    if over_for == round_:
        return ft.Container(width=0, height=0)
    pictures = ft.Row([art("big-cheese", 96), avatar(look, 72)], alignment=CENTRE)
    words = text(
        phrase("{name} is the Big Cheese!", name=short(look.name)),
        20,
        bold=True,
        colour=INK,
        lines=3,
        centre=True,
    )
    banner = slab(
        ft.Column([pictures, words], tight=True, horizontal_alignment=MIDDLE),
        PLAYER_COLOURS["gold"],
        width=250,
        padding=12,
    )
    return ft.TransparentPointer(
        ft.Semantics(exclude_semantics=True, content=pop(round_, banner, spin=-0.6, rest=-0.05))
    )
