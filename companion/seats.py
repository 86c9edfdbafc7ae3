"""Seats round the table, and the names in them."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone else has it."""
    used = {other.strip().casefold() for other in taken}
    candidate, number = name, 1
    while candidate.strip().casefold() in used:
        number += 1
        candidate = f"{name} ({number})"
    return candidate


def unnumbered(name: str) -> str:
    """Without the number that tells it from a namesake, who may have come or gone."""
    return re.sub(r" \(\d+\)$", "", name)


def put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def left_of(seat: int, playing: Sequence[int]) -> int:
    """The next of the playing seats, clockwise."""
    return next((other for other in playing if other > seat), playing[0] if playing else seat)
