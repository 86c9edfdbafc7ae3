"""A game in play, or its winner, fitted to the screen."""

from typing import Any

import flet as ft

from companion.catalogue import GAMES
from views import theme
from views.games import shelf
from views.games.board import Board
from views.games.catalogue import STYLES
from views.games.log import Log, Review
from views.games.menu import Menu, offer_to_play_on
from views.games.play import Play
from views.games.status import StatusLine, last_words, redo, undo
from views.live import undo_words
from views.screen import Do
from views.widgets.kit import GAP, LARGE_TEXT, STRETCH, TOUCH, Key, card, height_of, keys, piece, text
from views.widgets.page import MARGIN, TopBar, bar_height
from views.widgets.result import ShareResult, celebration, standings

CONTROLS_WIDTH = 344


@piece
def PastLine(words: str, height: float) -> ft.Control:
    line = text(words, 15, colour=theme.QUIET, lines=2)
    return ft.Container(line, height=height, alignment=ft.Alignment.CENTER_LEFT)


class GameLayout:
    """Shares the room between the field and the controls, upright or on its side."""

    def __init__(self, board: Board[Any]) -> None:
        self.board = board
        self.play = board.play
        self.phone = board.phone
        self.match = board.play.match

    def draw(self) -> ft.Control:
        phone = self.phone
        finished = self.match.over and not self.play.correction
        controls = [self._status(), *(self._after_the_end() if finished else self._controls())]
        sideways = phone.width > phone.height * 1.15 and phone.width > 560
        side = max(CONTROLS_WIDTH - 24, min(phone.width * 0.36, 440)) if sideways else 0
        width = phone.width - 2 * MARGIN - (side + GAP if sideways else 0)
        height = phone.height - bar_height() - MARGIN - 2 - (0 if sideways else height_of(controls) + GAP)
        # Enlarged text, or a very small screen, scrolls rather than squeezes.
        least = self.board.rows_needed() * 62 * phone.text_scale if phone.text_scale >= LARGE_TEXT else 220
        field = (self._winner if finished else self.board.field)(width, max(height, least))
        scroll = ft.ScrollMode.AUTO if least > height else None
        if sideways:
            left = ft.Column([self._top(), field], spacing=0, width=width, scroll=scroll)
            crowded = height_of(controls) > phone.height - 2 * MARGIN
            right = ft.Column(
                [*self._story(phone.height - height_of(controls)), *controls],
                spacing=GAP,
                width=side,
                alignment=ft.MainAxisAlignment.END,
                scroll=ft.ScrollMode.AUTO if crowded else None,
            )
            row = ft.Row([left, right], spacing=GAP, vertical_alignment=STRETCH)
            return ft.Container(row, padding=ft.Padding(MARGIN, 0, MARGIN, MARGIN))
        body = ft.Container(
            ft.Column([field, *controls], spacing=GAP), padding=ft.Padding(MARGIN, 0, MARGIN, MARGIN)
        )
        return ft.Column([self._top(), body], spacing=0, scroll=scroll)

    def _story(self, room: float) -> list[ft.Control]:
        """The moves before the last, where a large screen has room to spare."""
        last, height = len(self.match.moves) - 1, 44 * self.phone.text_scale
        earlier = range(max(0, last - int((room - 2 * MARGIN) // (height + GAP))), last)
        return [PastLine(self.play.shortened(self.match.tell(index)), height) for index in earlier]

    def _top(self) -> ft.Control:
        phone, title = self.phone, GAMES[self.match.head.game].title
        menu = (ft.Icons.MORE_VERT_ROUNDED, "Menu", Do(phone.open, Menu, self.board))
        if self.play.correction:
            stop = Do(setattr, self.play, "correction", None)
            return TopBar("Correcting the past", self.board.headline(), stop, (menu,))
        actions = (
            (ft.Icons.HELP_OUTLINE_ROUNDED, "Rules", Do(_open_rules, self.board)),
            (ft.Icons.RECEIPT_LONG_ROUNDED, "Log", Do(phone.open, Log, self.board)),
            menu,
        )
        headline = "Game over" if self.match.over else self.board.headline()
        return TopBar(title, headline, None if phone.guest else Do(phone.go, "/"), actions)

    def _controls(self) -> list[ft.Control]:
        correction = self.play.correction
        if correction and correction.entered:
            correction.entered = False
            _review(self.play)
        return [] if self.match.over else self.board.controls()

    def _status(self) -> ft.Control:
        play, match = self.play, self.match
        height = TOUCH * self.phone.text_scale
        if play.correction:
            words = text(play.correction.purpose, 15, bold=True, lines=2, expand=True)
            review = Key(
                "Review", Do(_review, play), fill=theme.ROSE, size=15, width=80 * self.phone.text_scale
            )
            return ft.Row([ft.Row([words], expand=True), review], height=height, vertical_alignment=STRETCH)
        line = StatusLine(
            last_words(play),
            undo_words(match),
            Do(undo, play) if match.next_undo else None,
            Do(redo, play) if match.redoable else None,
        )
        return ft.Container(line, height=height)

    def _winner(self, width: float, height: float) -> ft.Control:
        looks, outcome = self.play.looks, self.match.outcome
        size = max(24, min(44, height * 0.52 / len(looks) - 4))
        places = card(*standings(outcome, looks, STYLES[self.match.head.game].unit, size), spacing=4)
        stage = max(130 * self.phone.text_scale, height - len(looks) * (size + 4) - 32)
        return ft.Column(
            [celebration(self.match, looks, stage), places],
            spacing=GAP,
            height=height,
            horizontal_alignment=STRETCH,
            scroll=ft.ScrollMode.AUTO,
        )

    def _after_the_end(self) -> list[ft.Control]:
        phone, play = self.phone, self.play
        others = [
            Key("Play on", Do(offer_to_play_on, play), size=15),
            Key("Share", Do(phone.open, ShareResult, phone, self.match, play.looks), size=15),
        ]
        if book := self.board.book():
            others.append(Key(book[0], Do(phone.open, book[1]), size=15))
        if phone.guest:
            return [keys(*others)]
        again = Key(
            "Rematch", Do(shelf.rematch, phone, self.match), picture="paw", fill=self.board.accent, size=22
        )
        return [keys(*others, height=44), keys(again, height=58)]


def _review(play: Play[Any]) -> None:
    if play.correction:
        play.phone.open(Review, play, [*play.correction.past.moves, *play.correction.later])


def _open_rules(board: Board[Any]) -> None:
    from views.pages.rules import RulesSheet

    board.phone.open(RulesSheet, board)
