"""Giving players a head start at set-up."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import flet as ft

from companion.words import phrase
from views.games.play.info import GameInfo
from views.shell.screens.panel import Panels
from views.shell.taps.actions import Do
from views.shell.theme import Look, short
from views.widgets.basics.text import quiet, text
from views.widgets.buttons.button import Button, button_row, grid
from views.widgets.panels.questions import NumberPad


class Starter(NamedTuple):
    chair: Hashable  # identifies the player's row, and stays the same when they change seats
    person: str
    look: Look


class HeadStarts:
    def __init__(self, panels: Panels, info: GameInfo[Any]) -> None:
        self.panels = panels
        self.info = info
        self.remembered: Mapping[str, int | None] = {}  # by person
        self.given: dict[Hashable, int | None] = {}  # by chair; None means the game's usual start

    def number(self, starter: Starter, usual: int) -> int:
        number = self.given.get(starter.chair, self.remembered.get(starter.person))
        return usual if number is None else number

    def rows(self, starters: Sequence[Starter], usual: int) -> list[ft.Control]:
        numbers = [self.number(starter, usual) for starter in starters]
        buttons = [
            Button(
                str(number),
                Do(self._ask, starter, usual),
                picture=starter.look.drawing,
                note=short(starter.look.name, 9),
                fill=None if number == usual else starter.look.colour,
                size=22,
                name=phrase("{name} starts on {number}", name=starter.look.name, number=number),
            )
            for starter, number in zip(starters, numbers, strict=True)
        ]
        level = Do(self.given.update, {starter.chair: None for starter in starters})
        return [
            text(phrase("Head start"), bold=True),
            quiet(self.info.head_start_note),
            *grid(buttons, 2 if len(buttons) in (2, 4) else 3, 56),
            button_row(Button(phrase("No head starts"), None if set(numbers) == {usual} else level, size=15)),
        ]

    def _ask(self, starter: Starter, usual: int) -> None:
        title = phrase("Head start for {name}", name=short(starter.look.name))
        give = partial(self._give, starter.chair, usual)
        self.panels.show(
            NumberPad(title, self.number(starter, usual), give, self.info.lowest_start, needs_done=False)
        )

    def _give(self, chair: Hashable, usual: int, number: int) -> None:
        self.given[chair] = None if number == usual else number
