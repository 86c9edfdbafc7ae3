"""Wiring a control to the tap guard. Call these only inside a component, once each."""

from collections.abc import Callable
from typing import Any

import flet as ft

from views.shell.drawing.surface import surface, translated
from views.shell.taps.actions import Do
from views.shell.taps.guard import Target

Handler = Callable[[ft.Event[Any]], None]


def _new_target() -> tuple[Target, Handler]:
    target, taps = Target(), surface().taps
    return target, lambda event: taps.press(target, event.data)


def use_tap(on: Do | None) -> Handler:
    """Return a handler that stays the same across drawings, and runs the `on` that the user saw."""
    target, handler = ft.use_memo(_new_target, [])
    target.hold(on, surface().taps.drawing)
    return handler


def tappable(name: str, on: Do | None, face: ft.Container, **state: Any) -> ft.Control:
    """Make a container a button, for fingers, the Tab key and screen readers."""
    handler = use_tap(on)
    return wired(name, handler if on else None, face, **state)


def wired(name: str, handler: Handler | None, face: ft.Container, **state: Any) -> ft.Control:
    # Semantics goes inside the container, so a screen reader gets one node with both the name and the tap.
    face.content = ft.Semantics(
        label=translated(name), button=True, exclude_semantics=True, content=face.content, **state
    )
    if handler:
        face.ink = surface().uses_tab  # ink lets Tab focus the button, but costs several frames a tap
        face.on_click = handler
    else:
        face.content.container = face.content.disabled = True
    return face
