"""Naming a year, a month or a day, and choosing one that has games."""

from collections.abc import Callable, Collection
from datetime import date

import flet as ft

from companion.book.evenings import Period
from companion.words import day, month, phrase, short_month
from views.shell import theme
from views.shell.drawing.surface import viewport
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.widgets.basics.metrics import TOUCH
from views.widgets.buttons.button import Button, button_row, grid


def in_words(period: Period) -> str:
    if period.day:
        return day(date(*period))
    return month(date(period.year, period.month, 1)) if period.month else str(period.year)


def stepper(
    shown: Period, among: Collection[Period], turn_to: Callable[[Period], None], middle: ft.Control
) -> ft.Control:
    """Arrows on either side of `middle`, which step to the previous and the next period in `among`."""
    earlier = max((one for one in among if one < shown), default=None)
    later = min((one for one in among if one > shown), default=None)
    back, on = (
        Button(
            "", Do(turn_to, to) if to else None, picture=icon, name=in_words(to) if to else name, width=TOUCH
        )
        for to, icon, name in (
            (earlier, ft.Icons.CHEVRON_LEFT_ROUNDED, phrase("Earlier")),
            (later, ft.Icons.CHEVRON_RIGHT_ROUNDED, phrase("Later")),
        )
    )
    return button_row(back, middle, on, height=TOUCH * viewport().text_scale, wraps=False)


class PickPeriod(Panel):
    """A year's months, and then a month's days."""

    title = phrase("Games from when?")

    def __init__(self, days: Collection[date], on_period: Callable[[Period], None]) -> None:
        self.days = days
        self.on_period = on_period
        self.shown = Period(max(days).year)

    def draw(self) -> list[ft.Control]:
        shown = self.shown
        whole = Button(
            phrase("All of {period}", period=in_words(shown)), Do(self.on_period, shown), fill=theme.ORANGE
        )
        among = {Period(one.year, one.month if shown.month else 0) for one in self.days}
        within = sorted(filter(shown.has, self.days))
        return [
            stepper(shown, among, self.turn_to, whole),
            *(self._days if shown.month else self._months)(within),
        ]

    def _months(self, days: list[date]) -> list[ft.Control]:
        played = {one.month for one in days}
        firsts = (date(self.shown.year, number, 1) for number in range(1, 13))
        buttons = [
            Button(
                short_month(first),
                Do(self.turn_to, Period(first.year, first.month)) if first.month in played else None,
                name=month(first),
                size=15,
            )
            for first in firsts
        ]
        return grid(buttons, 4, wraps=False)

    def _days(self, days: list[date]) -> list[ft.Control]:
        buttons = [
            Button(str(one.day), Do(self.on_period, Period(one.year, one.month, one.day)), name=day(one))
            for one in days
        ]
        back = Button(phrase("Another month"), Do(self.turn_to, Period(self.shown.year)), size=15)
        return [*grid(buttons, 6, wraps=False), button_row(back, height=TOUCH)]

    def turn_to(self, period: Period) -> None:
        self.shown = period
