"""How much room words take. Flet can't say before it has drawn them, and languages differ widely."""

import json
import re
from functools import lru_cache

from views.shell.assets import ASSETS
from views.shell.drawing.surface import translated, viewport

# In ems, for Nunito Black; our lighter weight is a little narrower. tools/make_fonts.py writes the table.
_TABLE: dict[str, str] = json.loads((ASSETS / "fonts" / "widths.json").read_bytes())
_WIDTHS = {letter: float(width) for width, letters in _TABLE.items() for letter in letters}
_USUAL, _SQUARE, _FIRST_SQUARE = 0.62, 1.15, "\u2e80"  # from there on, Chinese characters and emoji
_MAY_BREAK = re.compile(r"(?<= )|(?<=\w-)")
LIGHTER = 0.97
SMALLEST = 0.75  # a share of the size asked for; beyond that, an ellipsis


@lru_cache(maxsize=4096)
def ems(words: str) -> float:
    return sum(_WIDTHS.get(letter, _SQUARE if letter >= _FIRST_SQUARE else _USUAL) for letter in words)


def width_of(words: object, size: float) -> float:
    """Of one bold line, in this phone's language and at its text size."""
    return ems(translated(words)) * size * viewport().text_scale


def fitting_size(words: str, size: float, room: float, lines: int) -> float:
    """The largest, up to `size`, at which they fit."""
    smallest = size * SMALLEST
    while size > smallest and not fits(words, size, room, lines):
        size = max(smallest, size - 0.5)
    return size


def fits(words: str, size: float, room: float, lines: int) -> bool:
    """In no more lines, and with no word broken."""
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
