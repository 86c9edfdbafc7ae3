"""Estimates the width of text. Flet can't measure text before drawing it, and languages differ widely."""

import json
import re
from functools import lru_cache

from views.shell.assets import ASSETS
from views.shell.drawing.surface import translated, viewport

# In ems, for Nunito Black; our lighter weight is a little narrower. tools/make_fonts.py writes the table.
_TABLE: dict[str, str] = json.loads((ASSETS / "fonts" / "widths.json").read_bytes())
_WIDTHS = {letter: float(width) for width, letters in _TABLE.items() for letter in letters}
# Widths of letters not in the table. From _FIRST_SQUARE up are Chinese characters and emoji.
_USUAL, _SQUARE, _FIRST_SQUARE = 0.62, 1.15, "\u2e80"
_MAY_BREAK = re.compile(r"(?<= )|(?<=\w-)")
LIGHTER = 0.97
SMALLEST = 0.75  # text shrinks to this share of its size at most, and is then cut off with an ellipsis


@lru_cache(maxsize=4096)
def ems(words: str) -> float:
    return sum(_WIDTHS.get(letter, _SQUARE if letter >= _FIRST_SQUARE else _USUAL) for letter in words)


def width_of(words: object, size: float) -> float:
    """The width of `words` as one bold line, in this phone's language and at its text scale."""
    return ems(translated(words)) * size * viewport().text_scale


def fitting_size(words: str, size: float, room: float, lines: int) -> float:
    """The largest font size, up to `size`, at which `words` fit in `lines` lines of width `room`."""
    smallest = size * SMALLEST
    while size > smallest and not fits(words, size, room, lines):
        size = max(smallest, size - 0.5)
    return size


def fits(words: str, size: float, room: float, lines: int) -> bool:
    """Whether `words` fit in `lines` lines of width `room`, without breaking a word."""
    room /= size
    used = 0.0
    for word in _MAY_BREAK.split(words):
        width = ems(word.rstrip(" "))
        if width > room:
            return False
        if used + width > room:
            lines, used = lines - 1, 0
        used += ems(word)
    return lines > 0
