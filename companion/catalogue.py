"""The games there are. Each is imported when it is first played, to keep the start quick."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from companion.game import Game


class Entry(NamedTuple):
    title: str
    package: str
    lowest_wins: bool = False


GAMES = {
    "rat-a-tat-cat": Entry("Rat-A-Tat Cat", "ratatat", lowest_wins=True),
    "fight-right-meow": Entry("Fight Right Meow", "meow"),
    "rats-to-riches": Entry("Rats to Riches", "riches"),
}


def game_named(key: str) -> "Game[Any]":
    game: Game[Any] = import_module(f"companion.{GAMES[key].package}.game").GAME
    return game
