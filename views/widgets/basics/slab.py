"""The raised, rounded blocks that everything is made of."""

from typing import Any

import flet as ft

from views.shell import theme
from views.widgets.basics.metrics import STRETCH

# Drawn over a slab rather than around it, so that the rim takes taps too and never shifts what is inside.
_PLAIN_RIM, _BRIGHT_RIM, _CHOSEN_RIM = (
    ft.BoxDecoration(border=ft.Border.all(width, colour), border_radius=14)
    for width, colour in ((2, theme.EDGE), (2, theme.RIM), (4, theme.TEXT))
)
_PLAIN_LIP = ft.BoxShadow(offset=ft.Offset(0, 2), color=theme.EDGE)
_BRIGHT_LIP = ft.BoxShadow(offset=ft.Offset(0, 3), color=theme.RIM)


def slab(content: ft.Control, fill: str | None = None, chosen: bool = False, **more: Any) -> ft.Container:
    more.setdefault("clip_behavior", ft.ClipBehavior.NONE)  # by default Flet clips rounded boxes, slowly
    return ft.Container(
        content,
        bgcolor=fill or theme.CARD,
        foreground_decoration=_CHOSEN_RIM if chosen else _BRIGHT_RIM if fill else _PLAIN_RIM,
        shadow=_BRIGHT_LIP if fill else _PLAIN_LIP,
        border_radius=14,
        **more,
    )


def card(*controls: ft.Control, spacing: float = 6) -> ft.Control:
    return slab(ft.Column(list(controls), spacing=spacing, horizontal_alignment=STRETCH), padding=12)
