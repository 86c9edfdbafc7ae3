"""The one place where the system's keyboard is used."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.reading import LONGEST_NAME
from views.shell import theme
from views.shell.device import attempt
from views.shell.drawing.surface import surface, translated


@dataclass
class _Typing:
    field: ft.TextField | None = None
    reported: str = ""


@ft.component
def TextField(
    label: str,
    value: str,
    on_text: Callable[[str], None],
    hint: str = "",
    longest: int | None = LONGEST_NAME,
    focus: bool = False,
) -> ft.Control:
    """Every letter is taken as it is typed, so nothing depends on pressing Enter.

    `focus` is for a field that a tap has brought up in order to be typed in.
    """
    is_name = longest == LONGEST_NAME
    typing = ft.use_memo(_Typing, [])
    # With the accessibility tree on, a field keeps the focus through a tap on a button, and Flutter empties
    # it if a panel then covers it. So such a tap replaces it with one that hasn't the focus.
    times_left, set_times_left = ft.use_state(0)
    leave = ft.use_memo(lambda: partial(set_times_left, lambda times: times + 1), [])

    def focused() -> None:
        surface().leave_field = leave

    def blurred() -> None:
        if surface().leave_field is leave:
            surface().leave_field = None

    def typed(event: ft.Event[ft.TextField]) -> None:
        typing.reported = event.control.value
        on_text(typing.reported)

    async def take_focus() -> None:
        # Flutter's own autofocus gives way to a field that already has it.
        if focus and typing.field:
            await attempt(typing.field.focus())

    ft.use_effect(take_focus, [focus])
    ft.on_unmounted(blurred)
    # A redraw mustn't rub out a letter that the field has, and whose event is still on its way.
    shown = typing.field.value if typing.field and value == typing.reported else value
    typing.reported = value
    typing.field = ft.TextField(
        value=shown,
        label=translated(label),
        label_style=ft.TextStyle(size=15, letter_spacing=0),
        hint_text=hint,
        on_change=typed,
        on_focus=focused,
        on_blur=blurred,
        autofocus=focus and not times_left,
        key=f"field-{times_left}",
        max_length=longest,
        counter=ft.Container(height=0),
        capitalization=ft.TextCapitalization.WORDS if is_name else ft.TextCapitalization.SENTENCES,
        autocorrect=False,
        text_style=ft.TextStyle(size=17, weight=ft.FontWeight.W_900),
        bgcolor=theme.CARD,
        filled=True,
        border=ft.OutlineInputBorder(border_radius=14, side=ft.BorderSide(2, theme.QUIET)),
        content_padding=ft.Padding(12, 12, 8, 12),
        expand=True,
    )
    return typing.field
