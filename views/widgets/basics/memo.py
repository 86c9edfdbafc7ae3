"""Components that skip a redraw."""

from collections.abc import Callable, Sequence
from typing import ParamSpec, cast

import flet as ft

P = ParamSpec("P")


def memo_component(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """It is drawn again only when its arguments change, so they must be plain values."""
    return cast(Callable[P, ft.Control], ft.memo(ft.component(draw)))


@memo_component
def _Kept(draw: Callable[[], ft.Control]) -> ft.Control:
    return draw()


def use_kept(draw: Callable[[], ft.Control], look: Sequence[object]) -> ft.Control:
    """A part of a component that is drawn again only when `look` changes."""
    # A control kept by `use_memo` itself loses its parent, and Flet searches the page for it at every tap.
    return _Kept(ft.use_memo(lambda: draw, look))
