"""When a game was played, how long it took, and its note."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

import flet as ft

from companion.duration import minutes_played
from companion.evenings import Period
from companion.match import Match
from companion.record import LONGEST_NOTE
from companion.words import day, joined, phrase
from storage.clock import EARLIEST, now
from storage.service.commands import Annotate
from storage.service.records import Records
from views.games.result import day_of
from views.shell import theme
from views.shell.actions import Do, Repeat
from views.shell.holder import Holder
from views.shell.panel import Panel
from views.widgets.buttons import Button, button_row
from views.widgets.text import spoken, text
from views.widgets.text_field import TextField

DATE_AND_NOTE = phrase("Date and note")


def when_played(match: Match[Any]) -> str:
    hours, minutes = divmod(minutes_played(match) or 0, 60)
    took = phrase("{minutes} min", minutes=minutes) if minutes else ""
    if hours:
        took = phrase("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return joined(", ", (day_of(match.head.played), took))


class DayChoice:
    """The day on which a game was played, as it is being put right."""

    def __init__(self, played: datetime | None) -> None:
        self.played = (played or now()).astimezone()
        self.date = self.played.date()

    @property
    def changed(self) -> bool:
        return self.date != self.played.date()

    def moment(self, records: Records) -> datetime:
        """The hour at which a game was typed in says nothing, so it joins the last games of that day."""
        evenings = records.evenings(records.summaries()).within(Period(*self.date.timetuple()[:3]))
        if not evenings:
            # The same time by the clock on the wall, whether or not that day had summer time.
            return datetime.combine(self.date, self.played.time()).astimezone()
        ended, began = map(datetime.fromtimestamp, (evenings[-1].ended, evenings[-1].began))
        return (ended if ended.date() == self.date else began).astimezone()

    def rows(self) -> list[ft.Control]:
        shown = spoken(day(self.date), text(day(self.date), 28, bold=True, centre=True), announce=True)
        earlier = (phrase("One day earlier"), phrase("One month earlier"), phrase("One year earlier"))
        later = (phrase("One day later"), phrase("One month later"), phrase("One year later"))
        return [
            shown,
            self._steps(later, 1, ft.Icons.ADD_ROUNDED),
            self._steps(earlier, -1, ft.Icons.REMOVE_ROUNDED),
        ]

    def _steps(self, names: tuple[str, ...], way: int, icon: ft.IconData) -> ft.Control:
        steps = ((phrase("Day"), way, 0), (phrase("Month"), 0, way), (phrase("Year"), 0, 12 * way))
        buttons = (
            Button(
                label,
                Repeat(self.step, days, months) if self._moved(days, months) != self.date else None,
                picture=icon,
                name=name,
                size=15,
            )
            for name, (label, days, months) in zip(names, steps, strict=True)
        )
        return button_row(*buttons, wraps=False)

    def _moved(self, days: int, months: int) -> date:
        year, month = divmod(self.date.year * 12 + self.date.month - 1 + months, 12)
        moved = date(year, month + 1, min(self.date.day, monthrange(year, month + 1)[1])) + timedelta(days)
        latest = max(now().astimezone().date(), self.played.date())
        return max(EARLIEST.date() + timedelta(1), min(moved, latest))

    def step(self, days: int, months: int) -> None:
        self.date = self._moved(days, months)


class Details(Panel):
    title = DATE_AND_NOTE

    def __init__(self, holder: Holder, match: Match[Any]) -> None:
        self.holder = holder
        self.game_id, self.revision = match.id, match.head.revision
        self.when = DayChoice(match.head.played)
        self.note = self.first_note = match.head.remark[:LONGEST_NOTE]

    def draw(self) -> list[ft.Control]:
        field = TextField(phrase("Note"), self.note, partial(setattr, self, "note"), longest=LONGEST_NOTE)
        return [ft.Container(ft.Row([field]), padding=ft.Padding(0, 6, 0, 0)), *self.when.rows()]

    def footer(self) -> list[ft.Control]:
        return [button_row(Button(phrase("Done"), Do(self.finish), fill=theme.ORANGE), height=52)]

    def finish(self) -> None:
        self.holder.send(
            Annotate(
                game=self.game_id,
                revision=self.revision,
                note=None if self.note == self.first_note else self.note.strip(),
                played_at=self.when.moment(self.holder.records) if self.when.changed else None,
            )
        )
        self.close()
