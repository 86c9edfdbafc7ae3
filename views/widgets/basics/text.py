"""Words and numerals. This is where a phrase turns into the phone's own language."""

import math
import re

import flet as ft

from views.shell import theme
from views.shell.drawing.surface import translated, viewport
from views.widgets.basics.measure import LIGHTER, ems, fitting_size

BODY_SIZE = 15

# Hebrew and Arabic words. `text` adds a left-to-right mark after them, or a score that follows such a name
# would be shown in front of it.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*")
_PROSE, _LABEL = (ft.TextStyle(height=height, letter_spacing=0) for height in (1.3, 1.15))


def _enlarged(size: float, scale: float) -> float:
    """Apply the device's text scale. Large text isn't enlarged beyond the size that body text reaches."""
    return max(size, min(size, BODY_SIZE) * scale)


def text(
    words: object,
    size: float = 16,
    *,
    bold: bool = False,
    colour: str = theme.TEXT,
    lines: int | None = None,
    centre: bool = False,
    expand: bool = False,
    room: float | None = None,
) -> ft.Text:
    """Given `lines` and a width in `room`, the text shrinks a little before it is cut off."""
    scale, shown = viewport().text_scale, translated(words)
    size = _enlarged(size, scale)
    if room and lines:
        size = fitting_size(shown, size, room if bold else room / LIGHTER, lines)
    return ft.Text(
        _RIGHT_TO_LEFT.sub("\\g<0>\u200e", shown),
        size=size / scale,
        color=colour,
        weight=ft.FontWeight.W_900 if bold else ft.FontWeight.W_600,
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS if lines else ft.TextOverflow.CLIP,
        text_align=ft.TextAlign.CENTER if centre else ft.TextAlign.START,
        style=_PROSE if lines is None else _LABEL,
        expand=expand or None,
    )


def numeral(number: object, size: float, colour: str = theme.TEXT, room: float = math.inf) -> ft.Control:
    """A bold number, which shrinks to fit the width `room` so that no digit is cut off."""
    digits, scale = text(number, size, bold=True, colour=colour, lines=1, centre=True), viewport().text_scale
    digits.value = digits.value.replace("-", "–")  # a hyphen is too small to see across a table
    wide = max(0.62 * max(1, len(digits.value)), ems(digits.value))
    digits.size = min(_enlarged(size, scale), room / wide) / scale
    return digits


def quiet(words: object, size: float = 14, centre: bool = False) -> ft.Control:
    return text(words, size, colour=theme.QUIET, centre=centre)


def heading(words: str, size: float = 20, expand: bool = False) -> ft.Control:
    return ft.Semantics(
        header=True, container=True, content=text(words, size, bold=True, lines=2), expand=expand or None
    )


def reminder(words: str, height: float = 32) -> ft.Control:
    """A line or two of small print among the controls."""
    line = text(words, 13, colour=theme.QUIET, lines=3 if viewport().large_text else 2, centre=True)
    return ft.Container(line, height=height * viewport().text_scale ** 1.5, alignment=ft.Alignment.CENTER)


def spoken(words: str, content: ft.Control, *, announce: bool = False, expand: bool = False) -> ft.Control:
    """Make a screen reader say `words` instead of reading out `content`."""
    return ft.Semantics(
        label=translated(words),
        container=True,
        exclude_semantics=True,
        live_region=announce,
        content=content,
        expand=expand or None,
    )
