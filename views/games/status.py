"""The line that reports the last move, with Undo and Redo beside it."""

from typing import Any

import flet as ft

from views.games.play import Play
from views.live import undo_words
from views.phone import here
from views.screen import Do
from views.widgets.kit import STRETCH, TOUCH, IconKey, Key, piece, spoken, text
from views.widgets.sheets import Choices


def undo(play: Play[Any]) -> None:
    match, origin = play.saved, play.origin
    latest, edit = play.phone.live.latest(match), match.next_undo
    author = None
    if edit and edit.drop:
        author = match.moves[edit.at + edit.drop - 1].entered_by
    elif latest:
        author = latest.origin.name
    if origin.name and author not in (None, origin.name):
        # The answer is about the move named in the question, so it carries this revision.
        choices = [
            ("Take it back", Do(play.phone.live.undo, match.id, origin)),
            ("Leave it", Do(play.phone.close)),
        ]
        words = f"{author} entered this: {undo_words(match)}"
        play.phone.open(Choices, play.phone, "Undo someone else's move?", words, choices)
    else:
        play.phone.live.undo(match.id, origin)


def redo(play: Play[Any]) -> None:
    play.phone.live.redo(play.saved.id, play.origin)


@piece
def StatusLine(words: str, undoes: str, on_undo: Do | None, on_redo: Do | None) -> ft.Control:
    line = text(words, 15 if len(words) < 60 else 12, bold=True, lines=2 if len(words) < 60 else 3)
    parts = [
        spoken(words, line, announce=True, expand=True),
        Key(
            "Undo",
            on_undo,
            picture=ft.Icons.UNDO_ROUNDED,
            picture_size=20,
            name=f"Undo: {undoes}" if undoes else "Undo",
            size=12 / here().text_scale,
            stacked=True,
            width=52,
        ),
    ]
    if on_redo:
        parts.insert(1, IconKey(ft.Icons.REDO_ROUNDED, "Redo", on_redo))
    parts[-1] = ft.Row([parts[-1]], height=TOUCH, vertical_alignment=STRETCH)
    return ft.Row(parts, spacing=4)


def last_words(play: Play[Any]) -> str:
    match, latest = play.saved, play.phone.live.latest(play.saved)
    if latest and latest.words and not latest.moves:
        return play.shortened(latest.words)
    return play.shortened(match.tell(len(match.moves) - 1)) if match.moves else "Ready to play"
