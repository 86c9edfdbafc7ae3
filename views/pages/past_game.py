"""A past game: its result, the chart of its course, and each move in turn."""

from typing import Any

import flet as ft

from companion.catalogue import GAMES
from companion.match import Match
from companion.record import LONGEST_NOTE
from companion.words import phrase
from views.games import lifecycle
from views.games.catalogue import info_of
from views.games.details import DATE_AND_NOTE, Details, when_played
from views.games.log import Log
from views.games.players import looks_in
from views.games.result import how_it_stands, standings
from views.games.send import send_button
from views.games.share import share_button
from views.games.styles import STYLES
from views.pages.game import GameScreen, no_such_game
from views.shell.actions import Do, Repeat
from views.shell.downloads import save_record
from views.shell.phone import Phone, PhoneScreen
from views.shell.surface import viewport
from views.widgets.buttons import Button, button_row
from views.widgets.chart import chart
from views.widgets.page import TopBar, page
from views.widgets.slab import card
from views.widgets.text import heading, quiet, spoken, text


class PastGame(PhoneScreen):
    def __init__(self, phone: Phone, game_id: str) -> None:
        super().__init__(phone)
        self.game_id = game_id
        self.moves_back = 0

    def draw(self) -> ft.Control:
        back, match = self.link("/history"), self.holder.look(self.game_id)
        if match is None:
            return no_such_game(back)
        game, looks = match.head.game, looks_in(match, self.holder.players_in(match))
        self.moves_back = min(self.moves_back, len(match.moves))
        shown, info = len(match.moves) - self.moves_back, info_of(game)
        title = (
            phrase("After move {number}", number=shown) if self.moves_back else how_it_stands(match, looks)
        )
        note = [quiet(match.head.remark[:LONGEST_NOTE], 15)] if match.head.remark else []
        details = Button(DATE_AND_NOTE, Do(self.panels.open, Details, self.holder, match), size=15)
        places = standings(match.game.outcome(match.states[shown]), looks, STYLES[game])
        course = [match.game.scores(state) for state in match.states]
        body = [
            self._actions(match),
            card(heading(title), *places, *note, spacing=4),
            button_row(details, send_button(self.phone, match), height=44),
            card(heading(info.chart_title, 16), chart(course, shown, looks, info.goal_line(match.state))),
        ]
        return page(TopBar(GAMES[game].title, when_played(match), back), body, self._stepper(match, shown))

    def _actions(self, match: Match[Any]) -> ft.Control:
        phone = self.phone
        reopen = Button(phrase("Resume"), Do(lifecycle.resume, phone, match.id), size=15)
        if match.over:
            reopen = Button(phrase("Correct"), Do(self.correct), size=15)
        return button_row(
            reopen,
            share_button(phone, match),
            Button(
                phrase("Save"), Do(save_record, phone.device, match), name=phrase("Save its record"), size=15
            ),
            Button(
                phrase("Delete"), Do(lifecycle.put_away, phone, lifecycle.marking(match, "deleted")), size=15
            ),
            height=44,
        )

    def _stepper(self, match: Match[Any], shown: int) -> list[ft.Control]:
        total, icons = len(match.moves), ft.Icons
        words = phrase("Before the first move")
        if shown:
            words = phrase(
                "Move {number} of {total}: {what}", number=shown, total=total, what=match.told(shown - 1)
            )
        steps = (
            (phrase("First move"), icons.FIRST_PAGE_ROUNDED, 0),
            (phrase("Previous move"), icons.CHEVRON_LEFT_ROUNDED, shown - 1),
            (phrase("Next move"), icons.CHEVRON_RIGHT_ROUNDED, shown + 1),
            (phrase("Last move"), icons.LAST_PAGE_ROUNDED, total),
        )
        row = (
            Button(
                "",
                Repeat(self.step, shown - to, total) if to != shown and 0 <= to <= total else None,
                picture=icon,
                name=name,
            )
            for name, icon, to in steps
        )
        line = ft.Container(
            text(words, 14, bold=True, lines=3),
            height=50 * viewport().text_scale,
            alignment=ft.Alignment.CENTER_LEFT,
        )
        return [spoken(words, line, announce=True), button_row(*row, height=44, wraps=False)]

    def correct(self) -> None:
        self.navigator.go(f"/game/{self.game_id}")
        screen = self.navigator.screen
        if isinstance(screen, GameScreen) and (board := screen.board):
            self.panels.show(Log(board))

    def step(self, back: int, total: int) -> None:
        self.moves_back = max(0, min(total, self.moves_back + back))
