"""Keeping the index of summaries in step with the games' files."""

import re
from contextlib import suppress
from functools import partial
from typing import Any

from companion.book.stats import Summary, summarise
from companion.match import Match
from companion.reading import ID_PATTERN
from companion.words import phrase
from storage.files.disk import Disk, cause
from storage.games.game_file import GAMES_FOLDER, GameFile, file_name, id_in
from storage.games.index import INDEX, load_index, save_index
from storage.games.loader import Loader
from storage.household.player import new_id

# A stale entry costs one replay at the next start; writing a large index takes as long as many replays.
STALE_ENTRIES_WORTH_A_WRITE = 10


class Summaries:
    def __init__(self, disk: Disk, loader: Loader) -> None:
        self._disk = disk
        self._loader = loader
        self._index = load_index(disk)
        self._stale_entries = 0 if self._index else STALE_ENTRIES_WORTH_A_WRITE
        self._unusable: dict[str, str] = {}  # by file name, its stamp when it was found unusable
        self.files_renamed = 0

    def on_disk(self) -> dict[str, Summary]:
        """Each saved game's summary, by id. Only a file that has changed is read again."""
        try:
            stamps = self._disk.stamps(GAMES_FOLDER)
        except OSError as error:
            self._loader.report(phrase("The saved games can't be listed: {why}.", why=cause(error)))
            stamps = {name: stamp for name, (stamp, _) in self._index.items()}
        index = {}
        for name, stamp in stamps.items():
            if (entry := self._index.get(name)) and entry[0] == stamp:
                index[name] = entry
            elif self._unusable.get(name) != stamp:
                file = GameFile(self._disk, id_in(name))
                match = self._loader.load(file)
                if match and re.fullmatch(ID_PATTERN, id_in(name)):
                    index[name] = (stamp, summarise(match))
                    self._stale_entries += 1
                elif file.storage.seen is not None:  # a failed read is worth another try
                    self._unusable[name] = stamp
                    if match:
                        self._loader.repairs.need(name, partial(self._give_an_id, name))
        self._index = index
        if index and self._stale_entries >= min(len(index), STALE_ENTRIES_WORTH_A_WRITE):
            self._loader.repairs.need(INDEX, lambda: save_index(self._disk, self._index))
            self._stale_entries = 0
        return {summary.id: summary for _, summary in index.values()}

    def note(self, match: Match[Any]) -> None:
        """Add a game that has just been saved to the index."""
        name = file_name(match.id)
        if name not in self._index:
            self._index[name] = (self._disk.stamp(name), summarise(match))
            self._stale_entries += 1

    def forget(self, game_id: str) -> None:
        self._index.pop(file_name(game_id), None)
        self._loader.older.forget(game_id)

    def _give_an_id(self, name: str) -> None:
        """A game's id is its file's name, so a file such as `1f3a (1).json` is renamed to a valid id."""
        try:
            with self._disk.locked(), suppress(FileNotFoundError):  # another process was quicker
                self._disk.rename(name, file_name(new_id()))
        except OSError as error:
            self._loader.report(
                phrase(
                    "{file} needs a plain name to be opened, and can't be renamed: {why}.",
                    file=name,
                    why=cause(error),
                )
            )
        else:
            self._unusable.pop(name, None)
            self.files_renamed += 1
