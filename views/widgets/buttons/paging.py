"""Long lists are shown a page at a time, so that none of them gets slow."""

from collections.abc import Sequence
from typing import TypeVar

import flet as ft

from companion.words import phrase
from views.shell.device import attempt
from views.shell.taps.actions import Do
from views.widgets.buttons.button import Button, button_row

T = TypeVar("T")
LATER, EARLIER = phrase("Later"), phrase("Earlier")


class Paging:
    def __init__(self, size: int = 25) -> None:
        self.size = size
        self.page = 0
        self._turned = False
        self._buttons: ft.Control | None = None
        self._start: ft.ScrollKey | None = None

    def of(self, items: Sequence[T]) -> Sequence[T]:
        self.page = min(self.page, max(0, len(items) - 1) // self.size)
        return items[self.page * self.size : (self.page + 1) * self.size]

    def starts_at(self, heading: ft.Control) -> ft.Control:
        """Make a page turn scroll to `heading` instead of the top, for a screen that has several lists."""
        self._start = ft.ScrollKey(f"list-{id(self)}")  # type: ignore[call-arg]
        return ft.Container(heading, key=self._start)

    def buttons(self, total: int, back: str = LATER, on: str = EARLIER) -> list[ft.Control]:
        if total <= self.size:
            return []
        more = (self.page + 1) * self.size < total
        previous = Button(back, Do(self.turn_to, self.page - 1) if self.page else None)
        self._buttons = button_row(previous, Button(on, Do(self.turn_to, self.page + 1) if more else None))
        if self._turned:
            self._turned = False
            ft.context.page.run_task(self._scroll_back)
        return [self._buttons]

    def turn_to(self, page: int) -> None:
        self.page, self._turned = page, True

    async def _scroll_back(self) -> None:
        """Scroll to the list's start. This must run after the drawing, when the controls have parents."""
        around: ft.BaseControl | None = self._buttons
        while around and not (isinstance(around, ft.Column) and around.scroll):
            around = around.parent
        if isinstance(around, ft.Column):
            await attempt(around.scroll_to(offset=None if self._start else 0, scroll_key=self._start))
