"""Long lists are shown a page at a time, so that none of them gets slow."""

from collections.abc import Sequence
from typing import TypeVar

import flet as ft

from views.screen import Do
from views.widgets.kit import Key, keys

T = TypeVar("T")


class Paging:
    def __init__(self, size: int = 25) -> None:
        self.size = size
        self.page = 0

    def of(self, items: Sequence[T]) -> Sequence[T]:
        self.page = min(self.page, max(0, len(items) - 1) // self.size)
        return items[self.page * self.size : (self.page + 1) * self.size]

    def keys(self, total: int, back: str, on: str) -> list[ft.Control]:
        if total <= self.size:
            return []
        more = (self.page + 1) * self.size < total
        previous = Key(back, Do(self.turn, -1) if self.page else None)
        return [keys(previous, Key(on, Do(self.turn, 1) if more else None))]

    def turn(self, pages: int) -> None:
        self.page += pages
