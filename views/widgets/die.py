"""A die to look at, and the keys that ask for one."""

from collections.abc import Callable
from typing import Literal

import flet as ft

from companion import dice
from views.phone import Phone
from views.screen import Do
from views.widgets.kit import Key, art, keys, piece, pop, spoken

Source = Literal["real", "app"]
OnFace = Callable[[int, Source], None]


@piece
def Die(face: int, size: float, roll: int) -> ft.Control:
    """Each `roll` tumbles in, and lies at another slant than the last, which shows even without motion."""
    slant = 0.09 if roll % 2 else -0.09
    return spoken(f"Die showing {face}", pop(roll, art(f"die-{face}", size), spin=-2.5, rest=slant))


def call_keys(on_call: Callable[[int], Do], fill: str, chosen: int | None = None) -> ft.Control:
    """Numerals, so that calling a face is never taken for rolling one."""
    calls = (
        Key(
            str(face),
            on_call(face),
            fill=fill if chosen in (None, face) else None,
            size=28,
            name=f"Call {face}",
            chosen=face == chosen,
        )
        for face in dice.FACES
    )
    return keys(*calls, height=60, wraps=False)


def ask_for_die(phone: Phone, label: str, on_face: OnFace, accent: str) -> list[ft.Control]:
    """The app's die and the six faces of a real one. Whichever was used last is the larger."""
    real = phone.settings.real_dice
    phone.space_bar = Do(_rolled, phone, on_face, None)
    roll = Key(
        label,
        phone.space_bar,
        picture="dice",
        picture_size=30,
        fill=None if real else accent,
        size=17 if real else 20,
    )
    row = (
        Key(
            "",
            Do(_rolled, phone, on_face, face),
            picture=f"die-{face}",
            picture_size=42 if real else 34,
            name=f"Real die {face}",
        )
        for face in dice.FACES
    )
    faces = keys(*row, height=58 if real else 44, wraps=False)
    return [faces, keys(roll, height=44 if real else 58)]


def _rolled(phone: Phone, on_face: OnFace, real_face: int | None) -> None:
    on_face(real_face or dice.roll(), "real" if real_face else "app")
    phone.prefer(real_dice=real_face is not None)
