"""Home's reminders: choose between two versions of a game, say if namesakes are one person, back up."""

from collections.abc import Sequence

import flet as ft

from companion.book.stats import Summary
from companion.words import joined, phrase, plural
from views.games.ending.result import day_of
from views.shell import theme
from views.shell.holder.downloads import save_backup
from views.shell.phone import Phone
from views.shell.taps.actions import Do
from views.widgets.basics.slab import card
from views.widgets.basics.text import text
from views.widgets.buttons.button import Button, button_row

GAMES_BETWEEN_REMINDERS = 8


class Chores:
    """A reminder's panel is imported only when that reminder is due, for a quicker start."""

    def __init__(self, phone: Phone, summaries: Sequence[Summary]) -> None:
        self.phone = phone
        self.holder = phone.holder
        self.undecided = list(dict.fromkeys(one.copy_of for one in summaries if one.needs_choice))
        self.namesakes = self.holder.library.namesakes(summaries)
        self.finished = sum(one.counts for one in summaries)

    def draw(self) -> list[ft.Control]:
        cards = [self._choice()] if self.undecided else []
        if self.namesakes:
            from views.pages.importing.namesakes import namesakes_card

            cards.append(namesakes_card(self.phone, self.namesakes))
        if self.finished - self.holder.settings.finished_at_reminder >= GAMES_BETWEEN_REMINDERS:
            cards.append(self._reminder())
        return cards

    def _choice(self) -> ft.Control:
        from views.pages.book.versions import Versions

        words = plural(
            "{n} game was changed in two places. Until you choose, one version counts.",
            "{n} games were changed in two places. Until you choose, one version counts.",
            len(self.undecided),
        )
        choose = Do(self.phone.panels.open, Versions, self.phone, self.undecided[0])
        return card(text(words, 15), button_row(Button(phrase("Choose"), choose, fill=theme.ORANGE)))

    def _reminder(self) -> ft.Control:
        last = self.holder.settings.last_backup
        since = phrase("The last backup was on {day}.", day=day_of(last)) if last else ""
        words = joined(
            " ", (phrase("Your latest games are only on this device. A backup keeps them safe."), since)
        )
        save = Do(save_backup, self.holder, self.phone.device, self.phone.messages)
        later = Do(self.holder.prefer, finished_at_reminder=self.finished)
        return card(
            text(words, 15),
            button_row(Button(phrase("Save a backup"), save), Button(phrase("Not now"), later)),
        )
