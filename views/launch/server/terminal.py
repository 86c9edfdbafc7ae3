"""The guests' QR code, in whatever terminal there is."""

import os
import sys
from itertools import zip_longest

# Set both colours, since the terminal may be light on dark and a camera needs dark on light.
_DARK_ON_LIGHT, _DARK, _LIGHT, _PLAIN = "\x1b[30;107m", "\x1b[40m", "\x1b[107m", "\x1b[0m"
_HALVES = " ▀▄█"


def code_as_text(link: str, encoding: str) -> str:
    import segno

    rows = list(segno.make(link, micro=False).matrix_iter(border=2))
    try:
        _HALVES.encode(encoding)
    except UnicodeEncodeError:  # no block characters, so use coloured spaces, at twice the size
        return "\n".join("".join(f"{_DARK if dark else _LIGHT}  " for dark in row) + _PLAIN for row in rows)
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    lines = ("".join(_HALVES[top + 2 * bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs)
    return "\n".join(_DARK_ON_LIGHT + line + _PLAIN for line in lines)


def print_code(link: str) -> None:
    if sys.platform == "win32":
        os.system("")  # this switches on colour codes in an old Windows console
    print(code_as_text(link, sys.stdout.encoding or "utf-8"))
