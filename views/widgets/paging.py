"""Long lists are shown a page at a time, so that none of them gets slow."""

from collections.abc import Sequence
from typing import TypeVar

import flet as ft

from companion.words import phrase
from views.shell.actions import Do
from views.widgets.buttons import Button, button_row

T = TypeVar("T")
LATER, EARLIER = phrase("Later"), phrase("Earlier")


class Paging:
    def __init__(self, size: int = 25) -> None:
        self.size = size
        self.page = 0

    def of(self, items: Sequence[T]) -> Sequence[T]:
        self.page = min(self.page, max(0, len(items) - 1) // self.size)
        return items[self.page * self.size : (self.page + 1) * self.size]

    def buttons(self, total: int, back: str = LATER, on: str = EARLIER) -> list[ft.Control]:
        if total <= self.size:
            return []
        more = (self.page + 1) * self.size < total
        previous = Button(back, Do(self.turn_to, self.page - 1) if self.page else None)
        return [button_row(previous, Button(on, Do(self.turn_to, self.page + 1) if more else None))]

    def turn_to(self, page: int) -> None:
        self.page = page
