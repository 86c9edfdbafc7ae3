"""The line that reports the last move, with Undo and Redo beside it."""

from typing import Any

import flet as ft

from companion.words import joined, phrase
from storage.service.commands import Redo, Undo
from views.games.board import Board
from views.games.controller import GameController
from views.shell.actions import Do, Repeat
from views.shell.surface import translated, viewport
from views.widgets.buttons import Button, IconButton
from views.widgets.highlight import Highlight, HighlightCard
from views.widgets.measure import width_of
from views.widgets.memo import memo_component
from views.widgets.metrics import MIDDLE, STRETCH, TOUCH
from views.widgets.panels import Choices
from views.widgets.text import spoken, text

UNDO = phrase("Undo")
UNDO_WIDTH = 52  # at least


def undo(controller: GameController[Any]) -> Do:
    """It asks first if the move is someone else's."""
    match, command = controller.saved, Undo(**controller.drawn_on, repeats=True)
    latest, edit = controller.holder.latest_change(match), match.next_undo
    author = None
    if edit and (edit.by or not edit.changes_moves):
        author = edit.by
    elif edit and edit.drop:
        author = match.moves[edit.at + edit.drop - 1].author
    elif latest:
        author = latest.sender.author
    own = controller.sender.author
    if own is None or author is None or author == own:
        return Repeat(controller.send, command)
    words = phrase("{who} entered this: {what}", who=author.words, what=match.undo_words)
    choices = [(phrase("Take it back"), Do(controller.send, command)), (phrase("Leave it"), None)]
    return Do(controller.panels.open, Choices, phrase("Undo someone else's move?"), words, choices)


def redo(controller: GameController[Any]) -> Do:
    return Repeat(controller.send, Redo(**controller.drawn_on, repeats=True))


def last_words(controller: GameController[Any]) -> str:
    match = controller.saved
    latest = controller.holder.latest_change(match)
    if latest and latest.words and not latest.moves:
        return controller.shortened(latest.words)
    edit = match.next_undo
    if edit and not edit.changes_moves:
        return controller.shortened(match.undo_words)
    if not match.moves:
        return translated(phrase("Ready to play"))
    words = match.told(len(match.moves) - 1)
    if edit and isinstance(match.moves[-1], match.game.stepped_over):
        words = joined(". ", (words, phrase("Undo takes back: {what}", what=match.undo_words)))
    return controller.shortened(words)


def last_highlight(board: Board[Any]) -> Highlight | None:
    """It is blank after an Undo or a correction, since the words are then about that."""
    shown, controller = board.highlight(), board.controller
    latest = controller.holder.latest_change(controller.saved)
    return Highlight() if shown and latest and latest.words and not latest.moves else shown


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
        # Hidden rather than left out, or Undo would be built anew and lose the taps on their way to it.
        ft.Container(IconButton(ft.Icons.REDO_ROUNDED, phrase("Redo"), on_redo), visible=bool(on_redo)),
        ft.Row([take_back], height=TOUCH, vertical_alignment=STRETCH),
    ]
    # At the foot, Undo stays under the finger whether or not there is a picture.
    return ft.Row(parts, spacing=4, vertical_alignment=ft.CrossAxisAlignment.END if highlight else MIDDLE)
