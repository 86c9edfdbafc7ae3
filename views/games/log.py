"""The log, and correcting a past move from it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import flet as ft

from companion.corrections import preview
from companion.game import counted
from companion.moves import Move
from views import theme
from views.games.board import Board
from views.games.play import Play
from views.screen import Do, Sheet
from views.widgets.kit import Key, card, keys, quiet, text
from views.widgets.page import Line, nothing_here
from views.widgets.paging import Paging


def log_line(play: Play[Any], index: int) -> tuple[str, str]:
    move = play.saved.moves[index]
    details = [f"Move {index + 1}"]
    if move.at:
        details.append(f"{move.at.astimezone():%H:%M}")
    if die := getattr(move, "die", None):
        details.append("real die" if die == "real" else "app's die")
    if move.entered_by:
        details.append(f"entered by {move.entered_by}")
    return play.saved.tell(index), ", ".join(details)


class Log(Sheet):
    title = "Log"
    long = True

    def __init__(self, board: Board[Any]) -> None:
        super().__init__(board.phone)
        self.board = board
        self.paging = Paging()

    def draw(self) -> list[ft.Control]:
        play = self.board.play
        if not play.saved.moves:
            return [nothing_here("Nothing has happened yet.")]
        newest_first = range(len(play.saved.moves) - 1, -1, -1)
        lines = [
            Line(*log_line(play, index), Do(self.phone.open, PastMove, self.board, index))
            for index in self.paging.of(newest_first)
        ]
        return [
            quiet("Tap a move to put it right."),
            *lines,
            *self.paging.keys(len(newest_first), "Later", "Earlier"),
        ]

    def footer(self) -> list[ft.Control]:
        book = self.board.book()
        return [keys(Key(book[0], Do(self.phone.open, book[1]), picture="book"))] if book else []


class PastMove(Sheet):
    def __init__(self, board: Board[Any], index: int) -> None:
        super().__init__(board.phone)
        self.board = board
        self.play = board.play
        self.index = index
        self.move = self.play.saved.moves[index]
        self.title = f"Move {index + 1}"

    def is_stale(self) -> bool:
        return self.play.saved.moves[self.index : self.index + 1] != [self.move]

    def draw(self) -> list[ft.Control]:
        return [
            card(text(self.play.saved.tell(self.index), 17, bold=True)),
            keys(Key("Change it", Do(self.change), picture=ft.Icons.EDIT_ROUNDED, fill=theme.ORANGE)),
            *self.board.more_corrections(self.index),
            keys(Key("Insert a move before it", Do(self.wind_back, False), picture=ft.Icons.ADD_ROUNDED)),
            keys(Key("Remove it", Do(self.remove), picture=ft.Icons.DELETE_ROUNDED)),
        ]

    def change(self) -> None:
        if editor := self.board.editor(self.index):
            self.phone.sheets.append(editor)
        else:
            self.wind_back(True)

    def wind_back(self, replacing: bool) -> None:
        self.play.wind_back(self.play.saved.moves, self.index, replacing)

    def remove(self) -> None:
        moves = self.play.saved.moves
        self.phone.open(Review, self.play, [*moves[: self.index], *moves[self.index + 1 :]])


class Review(Sheet):
    """What a correction will change, before it is applied."""

    title = "What will change"

    def __init__(self, play: Play[Any], proposal: Sequence[Move]) -> None:
        super().__init__(play.phone)
        self.play = play
        self.proposal = proposal
        self.revision = play.correction.revision if play.correction else play.saved.head.revision
        self.preview = preview(play.saved, proposal)
        self.long = len(self.preview.casualties) > 2

    def draw(self) -> list[ft.Control]:
        changes = self.preview.changes or ("No score changes.",)
        parts = [card(*(text(line, bold=True) for line in changes))]
        casualties = self.preview.casualties
        if casualties:
            parts.append(text(f"{counted(len(casualties), 'later move')} would no longer be possible:"))
        for casualty in casualties[:20]:
            name = f"Move {casualty.number}: {casualty.words}" if casualty.number else casualty.words
            parts.append(card(text(name, 15, bold=True), quiet(casualty.reason), spacing=0))
        if rest := casualties[20:]:
            parts.append(quiet(f"And the moves numbered {', '.join(str(one.number) for one in rest)}."))
        return parts

    def footer(self) -> list[ft.Control]:
        casualties = self.preview.casualties
        others = [Key("Cancel", Do(self.cancel), size=15)]
        if casualties:
            first = casualties[0]
            name = f"move {first.number}" if first.number else "it"
            others.append(
                Key(f"Change {name}", Do(self.play.wind_back, self.proposal, first.position, True), size=15)
            )
        if self.play.correction:
            others.append(Key("Add a move", Do(self.phone.close), size=15))
        label = f"Apply and remove {counted(len(casualties), 'move')}" if casualties else "Apply"
        apply = Key(label, Do(self.apply), fill=theme.ROSE if casualties else theme.ORANGE)
        return [ft.Column([keys(*others), keys(apply, height=54)], spacing=7)]

    def cancel(self) -> None:
        self.play.correction = None
        self.phone.close()

    def apply(self) -> None:
        origin = replace(self.play.origin, seen=self.revision)
        try:
            self.phone.live.amend(self.play.saved.id, origin, self.preview.moves)
        finally:
            self.cancel()
