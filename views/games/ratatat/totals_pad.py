"""The buttons from 0 to 36. Rows of 5 or 10 are preferred, since they line up the last digits."""

import math
from collections.abc import Callable

import flet as ft

from companion.ratatat.moves import HIGHEST_HAND
from views.shell.screens.panel import Panels
from views.shell.taps.actions import Do
from views.widgets.basics.memo import memo_component
from views.widgets.basics.metrics import STRETCH, TOUCH
from views.widgets.basics.slab import slab
from views.widgets.basics.tappable import tappable
from views.widgets.basics.text import numeral

PAD_GAP = 4


def rows_of(across: int) -> int:
    return math.ceil((HIGHEST_HAND + 1) / across)


def span(buttons: int, each: float = TOUCH) -> float:
    return buttons * (each + PAD_GAP) - PAD_GAP


def fitting(width: float, height: float) -> int | None:
    """How many buttons go in a row, or None if no layout fits."""
    ways = (5, 10, 7, 13)
    return next(
        (across for across in ways if span(across) <= width and span(rows_of(across)) <= height), None
    )


@memo_component
def TotalsPad(across: int, height: float, pick: Callable[[Panels, int], None], panels: Panels) -> ft.Control:
    """Kept from round to round, as 37 buttons are slow to build. So it takes `panels`, not one panel."""
    cells = [
        tappable(
            str(total),
            Do(pick, panels, total),
            slab(numeral(total, 24), alignment=ft.Alignment.CENTER, expand=1),
        )
        for total in range(HIGHEST_HAND + 1)
    ]
    cells += [ft.Container(expand=1) for _ in range(-len(cells) % across)]
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    return ft.Column(
        [ft.Row(row, spacing=PAD_GAP, height=height, vertical_alignment=STRETCH) for row in rows],
        spacing=PAD_GAP,
    )
