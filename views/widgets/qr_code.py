"""A link as a picture that another phone's camera can read."""

import io
from functools import lru_cache

import flet as ft

from views.shell.surface import viewport
from views.widgets.metrics import CENTRE
from views.widgets.text import spoken

# Version 25, which is 117 squares across. More would be too fine on a phone's screen.
LONGEST_IN_A_CODE = 1273
_ROOMY = 200  # characters; up to here a smaller picture does


@lru_cache(maxsize=4)
def _picture(link: str) -> bytes:
    import segno  # not at every start

    picture = io.BytesIO()
    # Trying all eight masks is slow on a large code, and compressed data looks random under any.
    code = segno.make(link, micro=False, mask=None if len(link) <= _ROOMY else 0)
    code.save(picture, kind="png", scale=8, border=4)
    return picture.getvalue()


def qr_code(link: str, name: str) -> ft.Control:
    size = 250 if len(link) <= _ROOMY else min(viewport().width - 20, viewport().height - 70, 420)
    code = ft.Image(_picture(link), width=size, height=size, border_radius=8)
    return spoken(name, ft.Row([code], alignment=CENTRE))
