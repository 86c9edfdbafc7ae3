"""Components that skip a redraw."""

from collections.abc import Callable, Sequence
from typing import ParamSpec, cast

import flet as ft

P = ParamSpec("P")


def memo_component(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """Make a component that is redrawn only when its arguments change. They must be plain values."""
    return cast(Callable[P, ft.Control], ft.memo(ft.component(draw)))


@memo_component
def _Kept(draw: Callable[[], ft.Control]) -> ft.Control:
    return draw()


def use_kept(draw: Callable[[], ft.Control], look: Sequence[object]) -> ft.Control:
    """Draw part of a component with `draw`, and call `draw` again only when a value in `look` changes."""
    # Memoises the function, not the control: a memoised control loses its parent, and Flet then searches the
    # whole page for it at every tap.
    return _Kept(ft.use_memo(lambda: draw, look))
