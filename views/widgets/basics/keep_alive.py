"""Switches between parts of a screen in one place, without rebuilding them each time."""

from typing import Any

import flet as ft

from views.shell.drawing.surface import surface

# (opacity, offset). A shown layer sets both too, because Flet rebuilds a control that gains either.
_SHOWN, _HIDDEN = (0.999, ft.Offset(0, 0)), (0, ft.Offset(3, 0))


@ft.component
def KeepAlive(name: str, content: ft.Control | None, height: float | None) -> ft.Control:
    """Show `content`. Content last shown under any other `name` stays built, but hidden and untappable.

    Building many buttons is the slowest thing that a tap can do, and showing them again is nearly free.
    """
    layers: dict[str, ft.Stack] = ft.use_memo(dict, [])
    if surface().uses_tab:  # Tab would reach the hidden buttons
        layers.clear()
    for other, layer in layers.items():
        if layer.opacity:
            layers[other] = _layer(other, layer.controls[0], layer.height, shown=False)
    if content:
        layers[name] = _layer(name, content, height, shown=True)
    return _stack(list(layers.values()))


def _layer(name: str, content: ft.Control, height: float | None, shown: bool) -> ft.Stack:
    opacity, offset = _SHOWN if shown else _HIDDEN
    return _stack(
        [content],
        key=name,
        left=0,
        right=0,
        top=0,
        bottom=0 if height is None else None,
        height=height,
        opacity=opacity,
        offset=offset,
    )


def keep_alive(
    name: str, content: ft.Control | None, height: float | None = None, key: str = ""
) -> ft.Control:
    """Without a `height`, fills the available space. A new `key` discards the kept layers."""
    # Not a Container, which takes taps even when it is empty.
    return _stack([KeepAlive(name, content, height)], height=height, key=key or None)


def _stack(controls: list[ft.Control], **more: Any) -> ft.Stack:
    return ft.Stack(controls, fit=ft.StackFit.EXPAND, clip_behavior=ft.ClipBehavior.NONE, **more)
