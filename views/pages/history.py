"""The record book's list of games."""

from dataclasses import dataclass, field

import flet as ft

from companion.stats import Summary
from companion.words import phrase, plural
from views.games import lifecycle
from views.games.game_buttons import game_buttons
from views.games.players import look_of, looks_of
from views.pages.book import BookScreen
from views.pages.summary import summary_line
from views.pages.versions import Versions
from views.shell.actions import Do
from views.shell.phone import Phone
from views.widgets.buttons import Button, button_row
from views.widgets.metrics import TOUCH
from views.widgets.page import nothing_here
from views.widgets.paging import Paging
from views.widgets.panels import PickPlayer
from views.widgets.text import quiet


@dataclass
class Filter:
    game: str | None = None
    person: str | None = None
    deleted: bool = False
    paging: Paging = field(default_factory=lambda: Paging(15))


class History(BookScreen):
    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self.only: Filter = self.navigator.kept.setdefault(History, Filter())

    def draw(self) -> ft.Control:
        found = self._found()
        count = plural("{n} game", "{n} games", sum(not one.copy_of for one in found))
        if self.only.deleted:
            count = plural(
                "{n} deleted game. Tap one to restore it.",
                "{n} deleted games. Tap one to restore it.",
                len(found),
            )
        games = game_buttons(self.only.game, self._on_game, lambda title: phrase("Only {game}", game=title))
        body = [games, button_row(self._player_filter(), *self._bin(), height=TOUCH), quiet(count)]
        body += [summary_line(self.records, one, self._on(one)) for one in self.only.paging.of(found)]
        if not found:
            body.append(nothing_here(phrase("No games here yet.")))
        body += self.only.paging.buttons(len(found), phrase("Newer"), phrase("Older"))
        return self.tabbed(body)

    def _on_game(self, game: str) -> Do:
        return Do(self.narrow, game=None if game == self.only.game else game)

    def _bin(self) -> list[ft.Control]:
        if not self.only.deleted and not any(summary.in_the_bin for summary in self.summaries):
            return []
        switch, icon = Do(self.narrow, deleted=not self.only.deleted), ft.Icons.DELETE_ROUNDED
        return [Button(phrase("Deleted games"), switch, picture=icon, size=15, chosen=self.only.deleted)]

    def _player_filter(self) -> ft.Control:
        player = self.records.player(self.only.person or "")
        if player is None:
            return Button(
                phrase("Any player"), Do(self.pick_player) if self.records.roster else None, size=15
            )
        return Button(
            player.name,
            Do(self.narrow, person=None),
            picture=look_of(player).drawing,
            size=14,
            name=phrase("Only {name}", name=player.name),
            chosen=True,
        )

    def _found(self) -> list[Summary]:
        found = [
            one
            for one in self.summaries
            if one.in_the_bin == self.only.deleted and self.only.game in (None, one.game)
        ]
        if player := self.records.player(self.only.person or ""):
            ids = {person for person, kept in self.records.same_as().items() if kept == player.id}
            found = [one for one in found if any(standing.person in ids for standing in one.standings)]
        return sorted(found, key=lambda one: one.started, reverse=True)

    def _on(self, summary: Summary) -> Do:
        if summary.in_the_bin:
            return Do(self.restore, summary)
        if summary.needs_choice:
            return Do(self.panels.open, Versions, self.phone, summary.id)
        return (
            Do(lifecycle.resume, self.phone, summary.id)
            if summary.unfinished
            else self.link(f"/past/{summary.id}")
        )

    def restore(self, summary: Summary) -> None:
        lifecycle.restore(self.phone, summary)
        self.narrow(deleted=False)
        if summary.copy_of:
            self.panels.show(Versions(self.phone, summary.id))

    def narrow(self, **filters: object) -> None:
        vars(self.only).update(filters)
        self.only.paging.page = 0
        self.panels.close_all()

    def pick_player(self) -> None:
        roster = self.records.roster
        self.panels.show(
            PickPlayer(
                phrase("Whose games?"), looks_of(roster), lambda index: self.narrow(person=roster[index].id)
            )
        )
