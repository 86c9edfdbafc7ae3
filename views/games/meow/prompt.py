"""What the table is asked, and the buttons that ask for a die."""

from collections.abc import Callable, Sequence
from fractions import Fraction

import flet as ft

from companion.meow.intents import Throw
from companion.meow.state import Fight
from companion.words import percent, phrase, phrase_in
from views.games.controller import GameController
from views.games.styles import STYLES
from views.shell import theme
from views.shell.actions import Do
from views.shell.holder import Holder
from views.shell.surface import viewport
from views.widgets.die import ask_for_die
from views.widgets.metrics import CENTRE
from views.widgets.text import text


def prompt(words: str, hint: str, beside: Sequence[ft.Control] = ()) -> ft.Row:
    each = 2 if viewport().large_text else 1
    lines: list[ft.Control] = [
        text(words, 17, bold=True, lines=each),
        text(hint, 13, colour=theme.QUIET, lines=each),
    ]
    column = ft.Semantics(container=True, expand=True, content=ft.Column(lines, spacing=0, alignment=CENTRE))
    return ft.Row([column, *beside], height=38 * each * viewport().text_scale, spacing=4)


def chance(odds: Fraction) -> str:
    if odds in (0, 1):
        return phrase_in("odds", "certain") if odds else phrase_in("odds", "none")
    return phrase("{odds} ({percent})", odds=odds, percent=percent(float(odds)))


def die_buttons(
    controller: GameController[Fight], seat: int, throw: Callable[..., Throw]
) -> list[ft.Control]:
    """`throw(face=...)` makes the intent. Whichever kind of die is used becomes the usual one."""

    def thrown(face: int | None) -> Do:
        return Do(_throw, controller.holder, controller.intent(throw(face=face)), real=face is not None)

    accent = STYLES[controller.match.head.game].accent
    return ask_for_die(controller.names[seat], thrown, controller.settings.real_dice, accent)


def _throw(holder: Holder, send: Do, real: bool) -> None:
    send()
    holder.prefer(real_dice=real)
