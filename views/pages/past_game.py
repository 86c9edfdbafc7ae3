"""A past game: its result, the chart of its course, and each move in turn."""

from typing import Any

import flet as ft

from companion.catalogue import GAMES
from companion.match import Match
from views.games import shelf
from views.games.catalogue import STYLES, cover_of
from views.games.log import Log
from views.games.play import looks_in
from views.pages.game import GameScreen
from views.phone import Phone
from views.screen import Do, Screen
from views.widgets.chart import chart
from views.widgets.files import save_record
from views.widgets.kit import Key, card, heading, keys, spoken, text
from views.widgets.page import TopBar, nothing_here, page
from views.widgets.result import ShareResult, standings, verdict
from views.widgets.summary import day


class PastGame(Screen):
    def __init__(self, phone: Phone, game_id: str) -> None:
        super().__init__(phone)
        self.game_id = game_id
        self.moves_back = 0

    def draw(self) -> ft.Control:
        phone, back = self.phone, Do(self.phone.go, "/history")
        match = phone.library.find(self.game_id)
        if match is None:
            return page(
                phone,
                TopBar("No such game", "", back),
                [nothing_here("This game isn't among the saved ones.")],
            )
        game, looks = match.head.game, looks_in(phone, match)
        self.moves_back = min(self.moves_back, len(match.moves))
        shown = len(match.moves) - self.moves_back
        cover = cover_of(game)
        unfinished = "Abandoned" if match.head.status == "abandoned" else "Unfinished"
        title = verdict(match.outcome, looks) if match.over else unfinished
        places = standings(match.game.outcome(match.states[shown]), looks, STYLES[game].unit)
        actions = [
            Key("Correct" if match.over else "Resume", Do(self.reopen), size=15),
            Key("Share", Do(phone.open, ShareResult, phone, match, looks) if match.over else None, size=15),
            Key("Save", Do(save_record, phone, match), name="Save its record", size=15),
            Key("Delete", Do(shelf.delete, phone, match.id), size=15),
        ]
        body = [
            keys(*actions, height=44),
            card(heading(f"After move {shown}" if self.moves_back else title), *places, spacing=4),
            card(
                heading(cover.chart_title, 16),
                chart(match, shown, looks, cover.goal_line(match.state)),
            ),
        ]
        return page(
            phone, TopBar(GAMES[game].title, day(match.head.started), back), body, self._stepper(match, shown)
        )

    def _stepper(self, match: Match[Any], shown: int) -> list[ft.Control]:
        total, icons = len(match.moves), ft.Icons
        words = f"Move {shown} of {total}: {match.tell(shown - 1)}" if shown else "Before the first move"
        steps = (
            ("First move", icons.FIRST_PAGE_ROUNDED, 0),
            ("Previous move", icons.CHEVRON_LEFT_ROUNDED, shown - 1),
            ("Next move", icons.CHEVRON_RIGHT_ROUNDED, shown + 1),
            ("Last move", icons.LAST_PAGE_ROUNDED, total),
        )
        row = (
            Key(
                "",
                Do(self.step, shown - to, total) if to != shown and 0 <= to <= total else None,
                picture=icon,
                name=name,
            )
            for name, icon, to in steps
        )
        line = ft.Container(
            text(words, 14, bold=True, lines=3),
            height=50 * self.phone.text_scale,
            alignment=ft.Alignment.CENTER_LEFT,
        )
        return [spoken(words, line, announce=True), keys(*row, height=44, wraps=False)]

    def reopen(self) -> None:
        phone = self.phone
        phone.go(f"/game/{self.game_id}")
        if isinstance(phone.screen, GameScreen) and (board := phone.screen.board) and board.play.match.over:
            phone.open(Log, board)

    def step(self, back: int, total: int) -> None:
        self.moves_back = max(0, min(total, self.moves_back + back))
