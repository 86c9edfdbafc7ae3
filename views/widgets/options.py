"""The form for a game's options, used at set-up and to change the rules in mid-game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import flet as ft

from views.phone import Phone
from views.screen import Do
from views.theme import Look
from views.widgets.kit import Key, Toggle, keys, text
from views.widgets.sheets import NumberPad, player_keys, player_rows


class HouseRule(NamedTuple):
    option: str
    label: str
    note: str
    on: object = True
    off: object = False

    def toggle(self, values: Mapping[str, Any], change: Callable[..., None]) -> ft.Control:
        is_on = values.get(self.option) == self.on
        return Toggle(
            self.label, is_on, Do(change, **{self.option: self.off if is_on else self.on}), self.note
        )


class OptionsForm:
    def __init__(self, phone: Phone, values: dict[str, Any], in_play: bool = False) -> None:
        self.phone = phone
        self.values = values
        self.in_play = in_play
        self.looks: dict[int, Look] = {}

    def set(self, **values: object) -> None:
        self.values |= values

    def number(self, title: str, option: str, value: int, usual: Sequence[int]) -> list[ft.Control]:
        """The usual numbers as keys, and the pad for any other."""
        choices = [
            Key(
                str(number),
                Do(self.set, **{option: number}),
                name=f"{title}: {number}",
                chosen=number == value,
            )
            for number in usual
        ]
        custom = value not in usual
        name = f"{title}: other number" + (f", now {value}" if custom else "")
        other = Key(
            str(value) if custom else "Other",
            Do(self._ask, title, option, value),
            name=name,
            chosen=custom,
            size=15,
        )
        return [text(title, bold=True), keys(*choices, other)]

    def opener(self, title: str, option: str) -> list[ft.Control]:
        if self.in_play:
            return []
        chosen = [self.values.get(option, 0)]
        seats = player_keys(self.looks, lambda seat: Do(self.set, **{option: seat}), title + ": {}", chosen)
        return [text(title, bold=True), *player_rows(seats)]

    def _ask(self, title: str, option: str, value: int) -> None:
        self.phone.open(NumberPad, self.phone, title, value, lambda number: self.set(**{option: number}), 1)


def reseated(
    values: Mapping[str, Any], seat_options: Sequence[str], seats: Mapping[int, int]
) -> dict[str, Any]:
    """Options after the seats have changed. `seats` gives the new seat of each player who stays."""
    moved = dict(values)
    for option in seat_options:
        value = moved.pop(option, None)
        if isinstance(value, list | tuple):
            moved[option] = sorted(seats[seat] for seat in value if seat in seats)
        elif value in seats:
            moved[option] = seats[value]
    return moved
