"""Our own number pad, with or without plus and minus, and the display above it."""

from collections.abc import Callable

import flet as ft

from companion.kit.sums import Sum
from companion.words import joined, phrase
from views.shell import theme
from views.shell.taps.actions import Do, Repeat
from views.widgets.basics.text import numeral, spoken, text
from views.widgets.buttons.button import Button, button_row, grid

# What a keyboard's number pad calls its keys.
NAMED_KEYS = {"Add": "+", "Subtract": "-", "Multiply": "*", "Divide": "/", "Decimal": ".", "Comma": ","}
RUB_OUT = "Backspace"
LONGEST_SHOWN = 36
LONGEST_FAULTY = 9
DONE = phrase("Done")


def character_of(key: str) -> str:
    """The character that a key types, such as "+" for "Add". Empty for Shift, the space bar and the like."""
    key = NAMED_KEYS.get(key, key)
    return key.strip() if len(key) == 1 else ""


def after_key(typed: Sum, key: str) -> Sum:
    if character := character_of(key):
        return typed.with_key(character)
    return typed.rubbed_out() if key == RUB_OUT else typed


def display(typed: Sum, width: float, height: float = 56, blank: str = "?") -> ft.Control:
    """Show what has been typed. Until something is, the existing value shows in grey."""
    beside, shown = "", typed.shown
    if typed.fault:
        beside, shown = typed.fault, _tail(typed.text, LONGEST_FAULTY)
    elif not typed.is_one_number:
        beside, shown = _tail(f"{typed.spaced} =", LONGEST_SHOWN).replace("-", "–"), str(typed.so_far)
    ink = ft.Colors.ERROR if typed.fault else theme.TEXT if typed.text else theme.QUIET
    parts = [numeral(shown or blank, height * 0.82, ink, width * (0.45 if beside else 1))]
    if beside:
        words = text(beside, 22 if len(beside) < 15 else 15, bold=True, colour=ink, lines=2, room=width * 0.5)
        words.expand = words.expand_loose = True
        parts.insert(0, words)
    line = ft.Row(parts, alignment=ft.MainAxisAlignment.CENTER, height=height)
    said = joined(". ", (shown, beside)) if typed.fault else joined(" ", (beside, shown))
    return spoken(phrase("Number: {number}", number=said), line, announce=True)


def _tail(typed: str, most: int) -> str:
    return typed if len(typed) <= most else "…" + typed[-most:]


def keypad(
    on_key: Callable[[str], None],
    done: Do,
    sums: bool,
    height: float = 52,
    corner: ft.Control | None = None,
    done_name: str = DONE,
) -> list[ft.Control]:
    """With `sums` the pad has plus and minus, and a place beside the 0 for the extra button `corner`."""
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
