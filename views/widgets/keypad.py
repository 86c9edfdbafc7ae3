"""Our own number pad, with or without plus and minus, and the display above it."""

from collections.abc import Callable

import flet as ft

from companion.sums import Sum
from companion.words import joined, phrase
from views.shell import theme
from views.shell.actions import Do, Repeat
from views.widgets.buttons import Button, button_row, grid
from views.widgets.text import numeral, spoken, text

SIGNS = {"+": "+", "Add": "+", "-": "-", "Subtract": "-"}  # by the names of a keyboard's keys
RUB_OUT = "Backspace"
LONGEST_SHOWN = 36
DONE = phrase("Done")


def after_key(typed: Sum, key: str, sums: bool = True, standing: int | None = None) -> Sum:
    """Plus carries on from the number that is `standing`. Minus begins a negative one."""
    if key.isdecimal():
        return typed.with_digit(key)
    if sums and key in SIGNS:
        carries_on = SIGNS[key] == "+" and standing and not typed.text
        return (Sum(str(standing)) if carries_on else typed).with_sign(SIGNS[key])
    return typed.rubbed_out() if key == RUB_OUT else typed


def display(typed: Sum, standing: str, width: float, height: float = 56) -> ft.Control:
    """`standing` is what shows, greyed, until something is typed."""
    working = "" if typed.is_one_number else f"{typed.spaced} ="
    shown = str(typed.so_far) if working else typed.text or standing
    if len(working) > LONGEST_SHOWN:
        working = "…" + working[-LONGEST_SHOWN:]
    size, ink = height * 0.82, theme.TEXT if typed.text else theme.QUIET
    parts = [numeral(shown or "?", size, ink, width * (0.45 if working else 1))]
    if working:
        words = text(working.replace("-", "–"), 22 if len(working) < 15 else 15, bold=True, lines=2)
        words.expand = words.expand_loose = True
        parts.insert(0, words)
    line = ft.Row(parts, alignment=ft.MainAxisAlignment.CENTER, height=height)
    return spoken(phrase("Number: {number}", number=joined(" ", (working, shown))), line, announce=True)


def keypad(
    on_key: Callable[[str], None],
    done: Do | None,
    sums: bool,
    height: float = 52,
    corner: ft.Control | None = None,
    done_name: str = DONE,
) -> list[ft.Control]:
    """`corner` is a further button, for the place beside the 0 of a pad with `sums`."""
    digits = [Button(digit, Repeat(on_key, digit), size=26) for digit in "1234567890"]
    rub_out = Button("", Repeat(on_key, RUB_OUT), picture=ft.Icons.BACKSPACE_ROUNDED, name=phrase("Rub out"))
    minus = Button("–", Repeat(on_key, "-"), name=phrase("Minus"), size=32)
    plus = Button("+", Repeat(on_key, "+"), name=phrase("Plus"), size=32)
    tick = Button("", done, picture=ft.Icons.CHECK_ROUNDED, name=done_name, fill=theme.ORANGE)
    if not sums:
        return grid([*digits[:9], rub_out, digits[9], tick], 3, height, wraps=False)
    halves = ([corner or ft.Container(expand=1), digits[9]], [tick])
    last = (ft.Container(button_row(*half, height=height, wraps=False), expand=1) for half in halves)
    keys = [*digits[:3], rub_out, *digits[3:6], minus, *digits[6:9], plus]
    return [*grid(keys, 4, height, wraps=False), button_row(*last, height=height, wraps=False)]
