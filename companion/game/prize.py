"""What a game can give an award for."""

from collections.abc import Callable
from typing import NamedTuple


class Prize(NamedTuple):
    feat: str  # one that ends in `_` stands for the sum of all that begin so
    drawing: str
    for_the_best: str  # its name, when nobody did better that evening
    for_any: str  # and for the others who did it at all
    told: Callable[[int], str]
    everyone_has_one: bool = False  # then one that isn't the best is little to boast of
