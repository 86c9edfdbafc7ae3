"""Panels that ask one thing: a number, a player, or one of a few choices."""

from collections.abc import Callable, Mapping, Sequence

import flet as ft

from companion.refusal import Refused
from companion.words import phrase
from views.shell import theme
from views.shell.actions import Do, Repeat
from views.shell.panel import Panel
from views.shell.theme import Look
from views.widgets.buttons import Button, button_row, grid
from views.widgets.text import numeral, spoken, text

MOST_DIGITS = 6


class NumberPad(Panel):
    takes_keys = True

    def __init__(
        self,
        title: str,
        value: int | None,
        on_number: Callable[[int], None],
        least: int = 0,
        needs_done: bool = True,
    ) -> None:
        self.title = title
        self.value = value
        self.on_number = on_number
        self.least = least
        self.needs_done = needs_done  # not at set-up, where nothing is saved before Start
        self.typed = ""

    def draw(self) -> list[ft.Control]:
        shown = self.typed or ("" if self.value is None else str(self.value))
        display = numeral(shown or "?", 48, theme.TEXT if self.typed else theme.QUIET)
        digits = [Button(digit, Repeat(self.on_key, digit), size=26) for digit in "1234567890"]
        rub_out = Button("", Repeat(self.rub_out), picture=ft.Icons.BACKSPACE_ROUNDED, name=phrase("Rub out"))
        done = Button(
            "", Do(self.finish), picture=ft.Icons.CHECK_ROUNDED, name=phrase("Done"), fill=theme.ORANGE
        )
        pad = grid([*digits[:9], rub_out, digits[9], done], 3, 52, wraps=False)
        return [spoken(phrase("Number: {number}", number=shown), display, announce=True), *pad]

    def on_key(self, key: str) -> None:
        if key.isdecimal() and len(self.typed) < MOST_DIGITS:
            self.typed = str(int(self.typed + key))
        elif key == "Backspace":
            self.rub_out()
        elif key == "Enter":
            self.finish()

    def rub_out(self) -> None:
        self.typed = self.typed[:-1]

    def finish(self) -> None:
        typed, self.typed = self.typed, ""
        if typed and int(typed) < self.least:
            raise Refused(phrase("It must be at least {least}.", least=self.least))
        if typed:
            self.on_number(int(typed))
        self.close()

    def dismissed(self) -> None:
        if not self.needs_done:
            self.finish()


class Choices(Panel):
    """A choice with no action just closes it."""

    def __init__(self, title: str, words: str, choices: Sequence[tuple[str, Do | None]]) -> None:
        self.title = title
        self.words = words
        self.choices = choices

    def draw(self) -> list[ft.Control]:
        rows = [
            button_row(Button(label, Do(self.choose, on), fill=None if number else theme.ORANGE), height=52)
            for number, (label, on) in enumerate(self.choices)
        ]
        return [text(self.words), *rows] if self.words else list(rows)

    def choose(self, on: Do | None) -> None:
        if on:
            on()
        self.close()


def player_buttons(
    looks: Mapping[int, Look],
    on_seat: Callable[[int], Do | None],
    spoken_as: Callable[[str], str] = str,
    chosen: Sequence[int] | None = None,
) -> list[ft.Control]:
    """`spoken_as` makes what a screen reader says of a player's name."""
    return [
        Button(
            look.name,
            on_seat(seat),
            picture=look.drawing,
            picture_size=30,
            fill=look.colour if chosen is None or seat in chosen else None,
            size=13,
            stacked=True,
            name=spoken_as(look.name),
            chosen=None if chosen is None else seat in chosen,
        )
        for seat, look in looks.items()
    ]


def player_rows(controls: Sequence[ft.Control]) -> list[ft.Control]:
    across = len(controls) if len(controls) <= 4 else 3 if len(controls) <= 6 else 4
    return grid(controls, max(1, across), 58)


class PickPlayer(Panel):
    def __init__(self, title: str, looks: Mapping[int, Look], on_seat: Callable[[int], None]) -> None:
        self.title = title
        self.looks = looks
        self.on_seat = on_seat

    def draw(self) -> list[ft.Control]:
        return player_rows(player_buttons(self.looks, lambda seat: Do(self.on_seat, seat)))
