"""The record book's list of games."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import flet as ft

from companion.catalogue import GAMES
from companion.game import counted
from companion.stats import Summary
from views.games import shelf
from views.games.catalogue import STYLES
from views.live import Change
from views.phone import Phone
from views.screen import Do, Screen
from views.widgets.kit import Key, keys, quiet
from views.widgets.names import look_of, looks_of
from views.widgets.page import TopBar, nothing_here, page
from views.widgets.paging import Paging
from views.widgets.sheets import PickPlayer
from views.widgets.summary import summary_line


class BookScreen(Screen):
    """A page of the record book, which reads the summaries once and again after any change."""

    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self.household = phone.library.household
        self.follow(())

    def follow(self, changes: Sequence[Change]) -> None:
        self.summaries = self.phone.library.summaries()

    def tabbed(self, body: Sequence[ft.Control]) -> ft.Control:
        phone = self.phone
        tabs = {"/history": "Games", "/players": "Players"}
        row = keys(
            *(Key(label, Do(phone.go, route), chosen=phone.route == route) for route, label in tabs.items())
        )
        return page(phone, TopBar("Record book", "", Do(phone.go, "/")), [row, *body])


@dataclass
class Filter:
    game: str | None = None
    person: str | None = None
    deleted: bool = False
    paging: Paging = field(default_factory=lambda: Paging(15))


class History(BookScreen):
    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self.only: Filter = phone.kept.setdefault(History, Filter())

    def draw(self) -> ft.Control:
        games = [
            Key(
                "",
                Do(self.narrow, game=None if game == self.only.game else game),
                picture=style.picture,
                picture_size=36,
                name=f"Only {GAMES[game].title}",
                chosen=game == self.only.game,
                width=52,
            )
            for game, style in STYLES.items()
        ]
        player = self.household.player(self.only.person or "")
        if player:
            who = Key(
                player.name,
                Do(self.narrow, person=None),
                picture=look_of(player).drawing,
                size=14,
                name=f"Only {player.name}",
                chosen=True,
            )
        else:
            who = Key("Any player", Do(self.pick_player) if self.household.roster else None, size=15)
        found = self._found()
        count = counted(len(found), "deleted game" if self.only.deleted else "game")
        body = [
            keys(*games, who, wraps=False),
            quiet(f"{count}. Tap one to restore it." if self.only.deleted else count),
        ]
        body += [summary_line(self.phone, one, self._on(one)) for one in self.only.paging.of(found)]
        if not found:
            body.append(nothing_here("No games here yet."))
        body += self.only.paging.keys(len(found), "Newer", "Older")
        if self.only.deleted or any(summary.deleted for summary in self.summaries):
            bin_ = Key(
                "Deleted games",
                Do(self.narrow, deleted=not self.only.deleted),
                picture=ft.Icons.DELETE_ROUNDED,
                size=15,
                chosen=self.only.deleted,
            )
            body.insert(1, keys(bin_))
        return self.tabbed(body)

    def _found(self) -> list[Summary]:
        found = [
            one
            for one in self.summaries
            if one.deleted == self.only.deleted and self.only.game in (None, one.game)
        ]
        if player := self.household.player(self.only.person or ""):
            ids = {person for person, kept in self.household.same_as().items() if kept == player.id}
            found = [one for one in found if any(standing.person in ids for standing in one.standings)]
        return sorted(found, key=lambda one: one.started, reverse=True)

    def _on(self, summary: Summary) -> Do:
        if summary.deleted:
            return Do(self.restore, summary.id)
        return Do(self.phone.go, f"/{'game' if summary.unfinished else 'past'}/{summary.id}")

    def restore(self, game_id: str) -> None:
        shelf.restore(self.phone, game_id)
        self.narrow(deleted=False)
        self.phone.say("Restored.")
        self.phone.ignore_double_tap()

    def narrow(self, **filters: object) -> None:
        vars(self.only).update(filters)
        self.only.paging.page = 0
        self.phone.close()

    def pick_player(self) -> None:
        roster = self.household.roster
        looks = looks_of(roster)
        self.phone.open(
            PickPlayer, self.phone, "Whose games?", looks, lambda index: self.narrow(person=roster[index].id)
        )
