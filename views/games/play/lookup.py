"""Each game's screens. They are imported when it is first opened, to keep the start quick."""

from importlib import import_module
from typing import Any

from companion.game.titles import GAMES
from views.games.play.board import Board
from views.games.play.info import GameInfo


def info_of(game: str) -> GameInfo[Any]:
    info: GameInfo[Any] = import_module(f"views.games.{GAMES[game].package}.info").INFO
    return info


def board_of(game: str) -> type[Board[Any]]:
    board: type[Board[Any]] = import_module(f"views.games.{GAMES[game].package}.board").BOARD
    return board
