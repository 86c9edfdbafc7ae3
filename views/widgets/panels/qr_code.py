"""A link as a picture that another phone's camera can read."""

import io
from functools import lru_cache

import flet as ft

from views.shell.drawing.surface import viewport
from views.widgets.basics.metrics import CENTRE
from views.widgets.basics.text import spoken

# The capacity of QR version 25, which is 117 squares across. More would be too fine on a phone's screen.
LONGEST_IN_A_CODE = 1273
_ROOMY = 200  # characters; a link up to this long gets a smaller picture


@lru_cache(maxsize=4)
def _drawing(link: str) -> bytes:
    """SVG, because a bitmap given as bytes stays blank without `ImageDecoder`, which plain http lacks."""
    import segno  # imported late, for a quicker start

    # Trying all eight masks is slow on a large code, and compressed data looks random under any.
    code = segno.make(link, micro=False, mask=None if len(link) <= _ROOMY else 0)
    code.save(svg := io.BytesIO(), kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return svg.getvalue()


def qr_code(link: str, name: str) -> ft.Control:
    size = 250 if len(link) <= _ROOMY else min(viewport().width - 20, viewport().height - 70, 420)
    return spoken(name, ft.Row([ft.Image(_drawing(link), width=size, height=size)], alignment=CENTRE))
