"""A die to look at, and the buttons that ask for one."""

from collections.abc import Callable

import flet as ft

from companion.kit import dice
from companion.words import phrase
from views.shell.drawing.surface import surface
from views.shell.taps.actions import Do
from views.widgets.basics.art import art, pop
from views.widgets.basics.memo import memo_component
from views.widgets.basics.text import spoken
from views.widgets.buttons.button import Button, button_row

USUAL_HEIGHT = 74  # the height of the button that is tapped most often


@memo_component
def Die(face: int, size: float, roll: int) -> ft.Control:
    """Each new `roll` tumbles in and lies at the opposite slant, so it is noticed even with motion off."""
    slant = 0.09 if roll % 2 else -0.09
    picture = pop(roll, art(f"die-{face}", size), spin=-2.5, rest=slant)
    return spoken(phrase("Die showing {face}", face=face), picture)


def call_buttons(on_call: Callable[[int], Do], fill: str, chosen: int | None = None) -> ft.Control:
    """Buttons for calling a face. They show numerals, so nobody mistakes them for a real die's buttons."""
    calls = (
        Button(
            str(face),
            on_call(face),
            fill=fill if chosen in (None, face) else None,
            size=28,
            name=phrase("Call {face}", face=face),
            chosen=face == chosen,
        )
        for face in dice.FACES
    )
    return button_row(*calls, height=60, wraps=False)


def ask_for_die(name: str, throw: Callable[[int | None], Do], real: bool, accent: str) -> list[ft.Control]:
    """A Roll button, `throw(None)`, and a real die's six faces. The faces are larger if `real` is set."""
    surface().space_bar = throw(None)
    roll = Button(
        phrase("Roll for {name}", name=name),
        surface().space_bar,
        picture="dice",
        picture_size=26 if real else 48,
        fill=None if real else accent,
        flat=real,
        size=15 if real else 23,
    )
    row = (
        Button(
            "",
            throw(face),
            picture=f"die-{face}",
            picture_size=42 if real else 30,
            fill=accent if real else None,
            flat=not real,
            name=phrase("Real die {face}", face=face),
        )
        for face in dice.FACES
    )
    faces = button_row(*row, height=USUAL_HEIGHT if real else 44, wraps=False)
    return [faces, button_row(roll, height=44 if real else USUAL_HEIGHT)]
