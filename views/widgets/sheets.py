"""Sheets that ask one thing: a number, a player, or one of a few choices."""

from collections.abc import Callable, Mapping, Sequence

import flet as ft

from companion.game import Refused
from views import theme
from views.phone import Phone
from views.screen import Do, Sheet
from views.widgets.kit import Key, grid, keys, numeral, spoken, text

MOST_DIGITS = 6


class NumberPad(Sheet):
    def __init__(
        self, phone: Phone, title: str, value: int | None, on_number: Callable[[int], None], least: int = 0
    ) -> None:
        super().__init__(phone)
        self.title = title
        self.value = value
        self.on_number = on_number
        self.least = least
        self.typed = ""

    def draw(self) -> list[ft.Control]:
        shown = self.typed or ("" if self.value is None else str(self.value))
        display = numeral(shown or "?", 48, theme.TEXT if self.typed else theme.QUIET)
        digits = [Key(digit, Do(self.on_key, digit), size=26) for digit in "1234567890"]
        rub_out = Key("", Do(self.on_key, "Backspace"), picture=ft.Icons.BACKSPACE_ROUNDED, name="Rub out")
        done = Key(
            "", Do(self.on_key, "Enter"), picture=ft.Icons.CHECK_ROUNDED, name="Done", fill=theme.ORANGE
        )
        pad = grid([*digits[:9], rub_out, digits[9], done], 3, 52, wraps=False)
        return [spoken(f"Number: {shown}", display, announce=True), *pad]

    def on_key(self, key: str) -> None:
        if key.isdecimal() and len(self.typed) < MOST_DIGITS:
            self.typed = str(int(self.typed + key))
        elif key == "Backspace":
            self.typed = self.typed[:-1]
        elif key == "Enter":
            self.dismissed()
            self.phone.close(self)

    def dismissed(self) -> None:
        typed, self.typed = self.typed, ""
        if typed and int(typed) < self.least:
            raise Refused(f"It must be at least {self.least}.")
        if typed:
            self.on_number(int(typed))


class Choices(Sheet):
    def __init__(self, phone: Phone, title: str, words: str, choices: Sequence[tuple[str, Do]]) -> None:
        super().__init__(phone)
        self.title = title
        self.words = words
        self.choices = choices

    def draw(self) -> list[ft.Control]:
        rows = [
            keys(Key(label, Do(self.choose, on), fill=None if number else theme.ORANGE), height=52)
            for number, (label, on) in enumerate(self.choices)
        ]
        return [text(self.words), *rows] if self.words else list(rows)

    def choose(self, on: Do) -> None:
        on()
        self.phone.close(self)


def player_keys(
    looks: Mapping[int, theme.Look],
    on_seat: Callable[[int], Do | None],
    name: str = "{}",
    chosen: Sequence[int] | None = None,
) -> list[ft.Control]:
    """A key for each player. `name` is a pattern for what a screen reader calls it."""
    return [
        Key(
            look.name,
            on_seat(seat),
            picture=look.drawing,
            picture_size=30,
            fill=look.colour if chosen is None or seat in chosen else None,
            size=13,
            stacked=True,
            name=name.format(look.name),
            chosen=None if chosen is None else seat in chosen,
        )
        for seat, look in looks.items()
    ]


def player_rows(controls: Sequence[ft.Control]) -> list[ft.Control]:
    across = len(controls) if len(controls) <= 4 else 3 if len(controls) <= 6 else 4
    return grid(controls, max(1, across), 58)


class PickPlayer(Sheet):
    def __init__(
        self, phone: Phone, title: str, looks: Mapping[int, theme.Look], on_seat: Callable[[int], None]
    ) -> None:
        super().__init__(phone)
        self.title = title
        self.looks = looks
        self.on_seat = on_seat

    def draw(self) -> list[ft.Control]:
        return player_rows(player_keys(self.looks, lambda seat: Do(self.on_seat, seat)))
