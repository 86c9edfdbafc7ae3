"""The log, and choosing how to correct a past move."""

from typing import Any, ClassVar

import flet as ft

from companion.game.moves import Move, Rolled
from companion.match.view import MatchView
from companion.words import joined, phrase, time_of_day
from views.games.corrections.review import Review
from views.games.play.board import Board
from views.games.play.controller import GamePanel
from views.shell import theme
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.widgets.basics.slab import card
from views.widgets.basics.text import quiet, text
from views.widgets.buttons.button import Button, button_row
from views.widgets.buttons.paging import Paging
from views.widgets.layout.page import Line, nothing_here


def log_line(match: MatchView[Any], index: int) -> tuple[str, str]:
    move = match.moves[index]
    details = [phrase("Move {number}", number=index + 1)]
    if move.at:
        details.append(time_of_day(move.at.astimezone().time()))
    if isinstance(move, Rolled) and move.die:
        details.append(phrase("real die") if move.die == "real" else phrase("app's die"))
    if author := move.author:
        details.append(phrase("entered by {who}", who=author.words))
    return match.told(index), joined(", ", details)


class MoveList(Panel):
    """A game's moves, newest first, with a button for its score sheet or ledger if it has one."""

    title = phrase("Log")
    long = True
    hint: ClassVar[str]

    def __init__(self, board: Board[Any]) -> None:
        self.board = board
        self.paging = Paging()

    def on_move(self, index: int, move: Move) -> Do:
        raise NotImplementedError

    def draw(self) -> list[ft.Control]:
        match = self.board.controller.saved
        if not match.moves:
            return [nothing_here(phrase("Nothing has happened yet."))]
        newest_first = range(len(match.moves) - 1, -1, -1)
        lines = [
            Line(*log_line(match, index), self.on_move(index, match.moves[index]))
            for index in self.paging.of(newest_first)
        ]
        return [quiet(self.hint), *lines, *self.paging.buttons(len(newest_first))]

    def footer(self) -> list[ft.Control]:
        book = self.board.book()
        return [button_row(Button(*book, picture="book"))] if book else []


class Log(MoveList):
    hint = phrase("Tap a move to put it right.")

    def on_move(self, index: int, move: Move) -> Do:
        return Do(self.board.panels.open, PastMove, self.board, index, move)


class PastMove(GamePanel[Any]):
    def __init__(self, board: Board[Any], index: int, move: Move) -> None:
        super().__init__(board.controller)
        self.board = board
        self.index = index
        self.move = move
        self.title = phrase("Move {number}", number=index + 1)

    def is_stale(self) -> bool:
        return self.controller.saved.moves[self.index : self.index + 1] != [self.move]

    def draw(self) -> list[ft.Control]:
        icons = ft.Icons
        return [
            card(text(self.controller.saved.told(self.index), 17, bold=True)),
            button_row(
                Button(phrase("Change it"), Do(self.change), picture=icons.EDIT_ROUNDED, fill=theme.ORANGE)
            ),
            *self.board.more_corrections(self.index),
            button_row(
                Button(
                    phrase("Insert a move before it"), Do(self.wind_back, False), picture=icons.ADD_ROUNDED
                )
            ),
            button_row(Button(phrase("Remove it"), Do(self.remove), picture=icons.DELETE_ROUNDED)),
        ]

    def change(self) -> None:
        if editor := self.board.editor(self.index):
            self.panels.show(editor)
        else:
            self.wind_back(True)

    def wind_back(self, replacing: bool) -> None:
        self.controller.wind_back(self.controller.saved.moves, self.index, replacing)

    def remove(self) -> None:
        moves = self.controller.saved.moves
        self.panels.show(Review(self.controller, [*moves[: self.index], *moves[self.index + 1 :]]))
