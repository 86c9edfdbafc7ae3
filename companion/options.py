"""What a game says about its options: house rules, ways to play on, and options that name seats."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from companion.words import sentence


class HouseRule(NamedTuple):
    """An option with two values, and all the words for it."""

    option: str
    when_off: str  # for the log, after "From now on:"
    when_on: str
    note: str
    name: str = ""  # for its switch, where `when_on` won't do
    on: object = True
    off: object = False

    @property
    def label(self) -> str:
        return self.name or sentence(self.when_on)

    def is_on(self, values: Mapping[str, Any]) -> bool:
        return bool(values.get(self.option) == self.on)

    def flipped(self, values: Mapping[str, Any]) -> dict[str, object]:
        return {self.option: self.off if self.is_on(values) else self.on}


class WayOn(NamedTuple):
    """One way to play on after a win."""

    label: str
    options: dict[str, Any]


def reseated(
    values: Mapping[str, Any], seat_options: Sequence[str], seats: Mapping[int, int]
) -> dict[str, Any]:
    """Options after the seats have changed. `seats` gives the new seat of each player who stays."""
    moved = dict(values)
    for option in seat_options:
        value = moved.pop(option, None)
        if isinstance(value, list | tuple):
            moved[option] = [seats[seat] for seat in value if seat in seats]
        elif value in seats:
            moved[option] = seats[value]
    return moved
