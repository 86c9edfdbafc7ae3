"""How each game looks. Its screens are imported when it is first opened."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.catalogue import GAMES

if TYPE_CHECKING:
    from views.games.board import Board, Cover


class Style(NamedTuple):
    accent: str
    pale: str
    picture: str
    pitch: str
    unit: str


STYLES = {
    "rat-a-tat-cat": Style("#FFB238", "#FFE7B0", "game-ratatat", "Lowest wins, 2 to 6 players", "points"),
    "fight-right-meow": Style("#FF8C78", "#FFD9D0", "game-meow", "Last cat wins, 2 to 8 players", "posts"),
    "rats-to-riches": Style("#62D6A3", "#CFF3DF", "game-riches", "Race to 100, 2 to 5 players", "Swindle"),
}


def measure(score: int, unit: str) -> str:
    return f"{score} {unit.removesuffix('s') if score == 1 else unit}"


def cover_of(game: str) -> "Cover[Any]":
    cover: Cover[Any] = import_module(f"views.games.{GAMES[game].package}.cover").COVER
    return cover


def board_of(game: str) -> "type[Board[Any]]":
    board: type[Board[Any]] = import_module(f"views.games.{GAMES[game].package}.board").BOARD
    return board
