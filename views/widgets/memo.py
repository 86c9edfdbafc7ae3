"""Components that skip a redraw."""

from collections.abc import Callable
from typing import ParamSpec, cast

import flet as ft

P = ParamSpec("P")


def memo_component(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """It is drawn again only when its arguments change, so they must be plain values."""
    return cast(Callable[P, ft.Control], ft.memo(ft.component(draw)))
