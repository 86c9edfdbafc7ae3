"""The games in memory, kept in step with files that other processes may change too."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import Any

from companion.match import Match
from companion.reading import ID_PATTERN
from companion.words import phrase
from storage.files.disk import Disk
from storage.games.game_file import GameFile, file_name
from storage.games.loader import Loader
from storage.versions.kinship import copy_ids

GAMES_KEPT_OPEN = 8


@dataclass
class OpenGame:
    file: GameFile
    match: Match[Any]
    unsaved: bool = False


class OpenGames:
    def __init__(self, disk: Disk, loader: Loader, on_written: Callable[[str], None]) -> None:
        self._disk = disk
        self._loader = loader
        self._on_written = on_written
        self._games: dict[str, OpenGame] = {}

    def __contains__(self, game_id: str) -> bool:
        return game_id in self._games

    def __iter__(self) -> Iterator[OpenGame]:
        return iter(list(self._games.values()))

    def has(self, game_id: str) -> bool:
        """Whether the id is taken, even by a file that can't be opened."""
        return game_id in self._games or self._disk.read(file_name(game_id)) is not None

    def find(self, game_id: str) -> Match[Any] | None:
        game = self.open(game_id)
        return game.match if game else None

    def open(self, game_id: str) -> OpenGame | None:
        if game := self._games.get(game_id):
            with suppress(OSError):
                self._catch_up(game)
        elif re.fullmatch(ID_PATTERN, game_id):
            file = GameFile(self._disk, game_id)
            if match := self._loader.load(file):
                self._keep(OpenGame(file, match))
        if game := self._games.get(game_id):
            self._loader.rename(game.match)
        return game

    def repair(self) -> None:
        self._loader.repairs.make()

    def add(self, match: Match[Any]) -> None:
        self._loader.rename(match)
        self._keep(OpenGame(GameFile(self._disk, match.id), match, unsaved=True))

    def put(self, match: Match[Any]) -> None:
        """Write a game at once, in place of whatever has its id. If that fails, nothing has changed."""
        self._loader.rename(match)
        game = OpenGame(GameFile(self._disk, match.id), match)
        game.file.save(match)
        self._keep(game)
        self._on_written(match.id)

    def close(self, game_id: str) -> None:
        """Drop a saved game from memory, so that it is next read from its file."""
        if game_id in self._games and not self._games[game_id].unsaved:
            del self._games[game_id]

    def retire(self, game_id: str) -> None:
        """Move an outdated copy's file into `replaced/`."""
        if self._disk.read(file_name(game_id)) is not None:
            self._disk.rename(file_name(game_id), f"replaced/{game_id}-{secrets.token_hex(4)}.json")
        self._games.pop(game_id, None)
        self._on_written(game_id)

    def save(self) -> None:
        """Write every unsaved game. If one fails, the rest are still written before the error is raised."""
        unsaved = [game for game in self if game.unsaved]
        failure = None
        with self._disk.locked() if unsaved else nullcontext():
            for game in unsaved:
                try:
                    self.write(game)
                except OSError as error:
                    failure = error
        if failure:
            raise failure

    def write(self, game: OpenGame) -> None:
        with self._disk.locked():
            if game.file.storage.changed_elsewhere():
                self._keep_their_version(game)
            game.file.save(game.match)
        game.unsaved = False
        self._on_written(game.match.id)

    def _keep_their_version(self, game: OpenGame) -> None:
        """Another process saved this game while ours was unsaved. Keep that version as a copy."""
        file = GameFile(self._disk, game.match.id)
        theirs = self._loader.load(file)
        self.repair()
        if theirs:
            free_id = next(game_id for game_id in copy_ids(theirs.id) if not self.has(game_id))
            theirs.note(id=free_id, copy_of=theirs.head.copy_of or theirs.id)
            GameFile(self._disk, theirs.id).save(theirs)
            game.file = file  # so that a retry doesn't copy it again
            game.match.note(revision=max(game.match.head.revision, theirs.head.revision + 1))
            self._loader.report(phrase("A game was changed in two places at once. Both versions are kept."))
        elif self._disk.read(file_name(game.match.id)) is not None:
            raise OSError(phrase("this game's file was changed by something else and is left as it is"))

    def _catch_up(self, game: OpenGame) -> None:
        if game.unsaved or not game.file.storage.changed_elsewhere():
            return
        file = GameFile(self._disk, game.match.id)
        if match := self._loader.load(file):
            # An older file may have been put back, and screens rely on the revision rising.
            match.note(revision=max(match.head.revision, game.match.head.revision + 1))
            game.file, game.match = file, match
        elif file.storage.name in self._loader.too_new or (game.match.head.copy_of and not file.storage.seen):
            del self._games[game.match.id]
        else:
            game.unsaved = True  # the file is gone or damaged, so save the game from memory

    def _keep(self, game: OpenGame) -> None:
        self._games[game.match.id] = game
        spare = (game.match.id, self._loader.household.settings.current_game)
        idle = [
            game_id for game_id, other in self._games.items() if not other.unsaved and game_id not in spare
        ]
        for game_id in idle[:-GAMES_KEPT_OPEN]:
            del self._games[game_id]
