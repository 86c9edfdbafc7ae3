"""The line that reports the last move, with Undo and Redo beside it."""

from typing import Any

import flet as ft

from companion.words import joined, phrase
from storage.service.commands import Redo, Undo
from views.games.play.board import Board
from views.games.play.controller import GameController
from views.shell.drawing.surface import viewport
from views.shell.taps.actions import Do, Repeat
from views.widgets.basics.measure import width_of
from views.widgets.basics.memo import memo_component
from views.widgets.basics.metrics import MIDDLE, STRETCH, TOUCH
from views.widgets.basics.text import spoken, text
from views.widgets.buttons.button import Button, IconButton
from views.widgets.moments.highlight import Highlight, HighlightCard

UNDO = phrase("Undo")
UNDO_WIDTH = 52  # at least


def undo(controller: GameController[Any]) -> Do:
    return Repeat(controller.send, Undo(**controller.drawn_on, repeats=True))


def redo(controller: GameController[Any]) -> Do:
    return Repeat(controller.send, Redo(**controller.drawn_on, repeats=True))


def last_words(controller: GameController[Any]) -> str:
    """What just happened and, if that isn't the same, what Undo would take back."""
    match, edit = controller.saved, controller.saved.next_undo
    if words := _instead_of_a_move(controller):
        return controller.shortened(words)
    if edit and not edit.put and edit.at + edit.drop == len(match.moves):
        return controller.shortened(match.undo_words)
    words = match.told(len(match.moves) - 1) if match.moves else phrase("Ready to play")
    undoes = phrase("Undo takes back: {what}", what=match.undo_words) if edit else ""
    return controller.shortened(joined(". ", (words, undoes)))


def last_highlight(board: Board[Any]) -> Highlight | None:
    shown = board.highlight()
    return Highlight() if shown and _instead_of_a_move(board.controller) else shown


def _instead_of_a_move(controller: GameController[Any]) -> str:
    """The words for an Undo, a correction or a rename, if that was the last thing done."""
    match = controller.saved
    if controller.relabelled_at == match.head.revision and match.next_undo:
        return phrase("Undo is for moves only. It takes back: {what}", what=match.undo_words)
    latest = controller.holder.latest_change(match)
    return latest.words if latest and not latest.moves else ""


@memo_component
def StatusLine(
    words: str,
    highlight: Highlight | None,
    size: tuple[float, float],
    undoes: str,
    on_undo: Do | None,
    on_redo: Do | None,
) -> ft.Control:
    width, height = size
    undo_width = max(UNDO_WIDTH, width_of(UNDO, 12 / viewport().text_scale) + 10)
    width -= undo_width + 4 + (TOUCH + 4) * bool(on_redo)
    if highlight:
        line = HighlightCard(highlight, words, width, height)
    else:
        brief = width_of(words, 15) < 1.7 * width * viewport().text_scale
        line = text(words, 15 if brief else 12, bold=True, lines=2 if brief else 3, room=width)
    take_back = Button(
        UNDO,
        on_undo,
        picture=ft.Icons.UNDO_ROUNDED,
        picture_size=20,
        name=joined(": ", (UNDO, undoes)),
        size=12 / viewport().text_scale,
        stacked=True,
        width=undo_width,
    )
    parts = [
        spoken(words, line, announce=True, expand=True),
        # Redo is hidden, not removed. Removing it would rebuild Undo, which would lose taps in flight.
        ft.Container(IconButton(ft.Icons.REDO_ROUNDED, phrase("Redo"), on_redo), visible=bool(on_redo)),
        ft.Row([take_back], height=TOUCH, vertical_alignment=STRETCH),
    ]
    # Aligned to the bottom, so that Undo stays in the same place with or without a picture.
    return ft.Row(parts, spacing=4, vertical_alignment=ft.CrossAxisAlignment.END if highlight else MIDDLE)
