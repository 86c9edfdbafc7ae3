"""The games there are: what can be said of each without importing its rules."""

from typing import NamedTuple


class Listing(NamedTuple):
    title: str  # as printed on the box, in every language
    package: str
    fewest: int
    most: int
    lowest_wins: bool = False


GAMES = {
    "rat-a-tat-cat": Listing("Rat-A-Tat Cat", "ratatat", 2, 6, lowest_wins=True),
    "fight-right-meow": Listing("Fight Right Meow", "meow", 2, 8),
    "rats-to-riches": Listing("Rats to Riches", "riches", 2, 5),
}
