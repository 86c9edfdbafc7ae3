"""The languages, each by its own name."""

import math
from collections.abc import Callable

import flet as ft

from companion.words import phrase
from views.shell import theme
from views.shell.drawing.surface import surface, viewport
from views.shell.language.tags import LANGUAGES
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.widgets.basics.memo import memo_component
from views.widgets.basics.metrics import TOUCH
from views.widgets.basics.tappable import tappable
from views.widgets.basics.text import text
from views.widgets.buttons.button import Button, grid

LANGUAGE = phrase("Language")
LEAST_CHIP = 66  # the least average width; a longer name gets a wider chip


def language_buttons(choose: Callable[[str], None]) -> list[ft.Control]:
    shown = surface().language.tag
    buttons = [Button(name, Do(choose, tag), size=15, chosen=tag == shown) for tag, name in LANGUAGES.items()]
    return grid(buttons, 3)


def language_chips(choose: Callable[[str], None], width: float) -> ft.Control:
    """A compact form of `language_buttons`, for the top of a menu."""
    shown = surface().language.tag
    chips = [_Chip(name, Do(choose, tag), tag == shown) for tag, name in LANGUAGES.items()]
    down = math.ceil(len(chips) / max(1, width // (LEAST_CHIP * viewport().text_scale)))
    across = math.ceil(len(chips) / down)
    rows: list[ft.Control] = [
        ft.Row(chips[at : at + across], spacing=0) for at in range(0, len(chips), across)
    ]
    return ft.Column(rows, spacing=0)


@memo_component
def _Chip(name: str, on: Do, chosen: bool) -> ft.Control:
    pill = ft.Container(
        text(name, 12.5, bold=True, colour=theme.INK if chosen else theme.TEXT, lines=1),
        bgcolor=theme.ORANGE if chosen else None,
        border=ft.Border.all(2, theme.RIM if chosen else theme.EDGE),
        border_radius=TOUCH,
        alignment=ft.Alignment.CENTER,
    )
    # The margin around the pill takes taps too.
    face = ft.Container(pill, height=TOUCH, padding=ft.Padding(1, 4, 1, 4), expand=len(name) + 2)
    return tappable(name, on, face, selected=chosen)


class LanguagePanel(Panel):
    title = LANGUAGE

    def __init__(self, choose: Callable[[str], None]) -> None:
        self._choose = choose

    def draw(self) -> list[ft.Control]:
        return language_buttons(self.choose)

    def choose(self, tag: str) -> None:
        self._choose(tag)
        self.close()
