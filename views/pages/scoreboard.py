"""The shared game, large and live and with no controls, for a tablet or a TV."""

import flet as ft

from companion.catalogue import GAMES
from views import theme
from views.games.catalogue import STYLES
from views.games.status import last_words
from views.pages.guest import WAITING, SharedGameScreen
from views.phone import Phone
from views.screen import Do
from views.widgets.kit import CENTRE, STRETCH, art, spoken, text
from views.widgets.page import nothing_here
from views.widgets.result import celebration


class Scoreboard(SharedGameScreen):
    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        phone.say("Press and hold to leave the scoreboard.")

    def draw(self) -> ft.Control:
        # An installed app may have no Back of its own.
        leave = Do(self.phone.go, "/")
        held = ft.Container(self._board(), bgcolor=theme.PAGE)
        return ft.GestureDetector(
            held, on_long_press=lambda: self.phone.tap(leave), exclude_from_semantics=True
        )

    def _board(self) -> ft.Control:
        phone, board = self.phone, self.game.board
        if board is None:
            return ft.Column([nothing_here(WAITING)], alignment=CENTRE, horizontal_alignment=STRETCH)
        match = board.play.match
        size = max(16, min(phone.width / 26, phone.height / 20))
        line = size * 2.5 * phone.text_scale
        width, height = phone.width - 24, phone.height - 2 * line - 24
        title = GAMES[match.head.game].title + ("" if match.over else f": {board.headline()}")
        top = ft.Row(
            [
                art(STYLES[match.head.game].picture, size * 2),
                text(title, size, bold=True, lines=2, expand=True),
            ],
            height=line,
        )
        middle = [board.field(width, height * 0.6 if match.over else height, tappable=False)]
        if match.over:
            middle.insert(0, celebration(match, board.play.looks, height * 0.4 - 6))
        words = last_words(board.play)
        status = text(words, size, bold=True, colour=theme.QUIET, lines=2, centre=True)
        bottom = ft.Container(
            spoken(words, status, announce=True), height=line, alignment=ft.Alignment.CENTER
        )
        return ft.Container(
            ft.Column([top, *middle, bottom], spacing=6, horizontal_alignment=STRETCH),
            padding=ft.Padding(12, 4, 12, 4),
        )
