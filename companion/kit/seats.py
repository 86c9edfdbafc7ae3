"""Seats round the table."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def left_of(seat: int, playing: Sequence[int]) -> int:
    """The next of the playing seats, clockwise."""
    return next((other for other in playing if other > seat), playing[0] if playing else seat)
