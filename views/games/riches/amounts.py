"""The usual amounts of Swindle, a button each."""

from collections.abc import Callable

import flet as ft

from views.shell.taps.actions import Do
from views.widgets.buttons.button import Button, grid


def amount_rows(
    on: Callable[[int], Do], name: Callable[[int], str], fill: str, sign: str = ""
) -> list[ft.Control]:
    buttons = [
        Button(f"{sign}{amount}", on(amount), fill=fill, size=22, name=name(amount))
        for amount in range(1, 11)
    ]
    return grid(buttons, 5, 46, wraps=False)
