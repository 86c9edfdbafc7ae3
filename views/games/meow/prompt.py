"""What the table is asked, and the buttons that ask for a die."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

import flet as ft

from companion.meow.intents import Throw
from companion.meow.state import Fight
from companion.words import percent, phrase
from views.games.play.controller import GameController
from views.games.styles import STYLES
from views.shell import theme
from views.shell.drawing.surface import viewport
from views.shell.holder.holder import Holder
from views.shell.taps.actions import Do
from views.widgets.basics.art import avatar
from views.widgets.basics.metrics import CENTRE, TOUCH
from views.widgets.basics.text import text
from views.widgets.dice.die import ask_for_die
from views.widgets.layout.page import MARGIN


class Prompt(NamedTuple):
    seat: int  # who must act
    words: str
    hint: str = ""


def prompt_row(controller: GameController[Fight], asked: Prompt, beside: Sequence[ft.Control] = ()) -> ft.Row:
    each = 2 if viewport().large_text else 1
    room = viewport().width - 2 * MARGIN - 44 - (58 if beside else 0)
    lines: list[ft.Control] = [text(asked.words, 17, bold=True, lines=each, room=room)]
    if asked.hint:
        lines.append(text(asked.hint, 13, colour=theme.QUIET, lines=each, room=room))
    column = ft.Semantics(container=True, expand=True, content=ft.Column(lines, spacing=0, alignment=CENTRE))
    height = max(38 * each * viewport().text_scale, TOUCH if beside else 0)
    return ft.Row([avatar(controller.looks[asked.seat], 38), column, *beside], height=height, spacing=6)


def chance(odds: Fraction) -> str:
    return percent(float(odds))


def if_odds_shown(controller: GameController[Fight], words: str) -> str:
    return words if controller.settings.odds else ""


def chance_of_a_hit(controller: GameController[Fight], odds: Fraction) -> str:
    if odds == 1:
        return if_odds_shown(controller, phrase("A sure hit, unless a card is played"))
    return if_odds_shown(controller, phrase("Chance of a hit: {chance}", chance=chance(odds)))


def die_buttons(
    controller: GameController[Fight], seat: int, throw: Callable[..., Throw]
) -> list[ft.Control]:
    """`throw(face=...)` makes the intent. The kind of die used, real or the app's, is larger next time."""

    def thrown(face: int | None) -> Do:
        return Do(_throw, controller.holder, controller.intent(throw(face=face)), real=face is not None)

    accent = STYLES[controller.match.head.game].accent
    return ask_for_die(controller.names[seat], thrown, controller.settings.real_dice, accent)


def _throw(holder: Holder, send: Do, real: bool) -> None:
    send()
    holder.prefer(real_dice=real)
