"""A button with its picture on top and two lines for its words, so that three or four fit across."""

import flet as ft

from companion.words import joined
from views.shell import theme
from views.shell.drawing.surface import translated, viewport
from views.shell.taps.actions import Do
from views.widgets.basics.art import art
from views.widgets.basics.memo import memo_component
from views.widgets.basics.metrics import CENTRE, MIDDLE
from views.widgets.basics.slab import slab
from views.widgets.basics.tappable import tappable
from views.widgets.basics.text import text
from views.widgets.buttons.slot import Slot, slotted


@slotted
@memo_component
def PictureButton(
    slot: Slot,
    label: str,
    on: Do,
    picture: str | ft.IconData,
    *,
    note: str = "",
    fill: str | None = None,
    name: str = "",
    chosen: bool | None = None,
) -> ft.Control:
    """Put it in a `button_row`, which tells it its width."""
    fill = fill or (theme.ORANGE if chosen else None)
    label = translated(label)
    wraps = " " in label and not note  # a label that can't wrap gets no side padding
    ink = theme.INK if fill else theme.TEXT
    needs_room = viewport().large_text and wraps and not isinstance(picture, str)
    lines = 1 if note else 3 if needs_room else 2
    room = slot.width and slot.width - (8 if wraps else 2)
    parts: list[ft.Control] = [
        text(label, 12.5 if wraps or note else 12, bold=True, colour=ink, lines=lines, centre=True, room=room)
    ]
    if not needs_room:
        parts.insert(
            0, art(picture, 34) if isinstance(picture, str) else ft.Icon(picture, size=24, color=ink)
        )
    if note:
        parts.append(
            text(note, 12, colour=theme.INK if fill else theme.QUIET, lines=1, centre=True, room=room)
        )
    face = slab(
        ft.Column(parts, spacing=0, alignment=CENTRE, horizontal_alignment=MIDDLE),
        fill,
        bool(chosen),
        padding=ft.Padding(4, 0, 4, 0) if wraps else None,
        expand=True,
    )
    return tappable(name or joined(", ", (label, note)), on, face, selected=chosen)
