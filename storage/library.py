"""The saved games. Changes are made in memory first, so play goes on when the disk fails."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from companion.match import Match
from companion.reading import ID_PATTERN
from companion.record import FORMAT, NewerFormat
from companion.stats import Summary, summarise
from storage.atomic import Damaged
from storage.disk import Disk, cause
from storage.game_file import GAMES, GameFile, file_name, id_in
from storage.household import Household, Player, new_id
from storage.index import load_index, save_index

GAMES_KEPT_OPEN = 8
# A stale entry costs one replay at the next start, and writing a large index costs many.
STALE_ENTRIES_WORTH_A_WRITE = 10
EARLIEST, LATEST = datetime(1971, 1, 2, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)


class NoSuchGame(LookupError):
    pass


def now() -> datetime:
    # A clock that has reset to 1970 must not stamp a game with a time that its record would refuse.
    return min(max(datetime.now(UTC), EARLIEST), LATEST)


@dataclass
class OpenGame:
    file: GameFile
    match: Match[Any]
    unsaved: bool = False


class Library:
    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.problems: list[str] = []  # for the player to read
        self.household = Household(disk, self._report)
        self._open: dict[str, OpenGame] = {}
        self._index = load_index(disk)
        self._stale_entries = 0 if self._index else STALE_ENTRIES_WORTH_A_WRITE
        self._unreadable: dict[str, str] = {}
        self._newer: set[str] = set()

    def summaries(self) -> list[Summary]:
        """Every game, the latest first, with what other processes have saved."""
        self.household.refresh()
        for game_id in list(self._open):
            self.find(game_id)
        try:
            stamps = self.disk.stamps(GAMES)
        except OSError as error:
            self._report(f"The saved games can't be listed: {cause(error)}.")
            stamps = {name: stamp for name, (stamp, _) in self._index.items()}
        index = {}
        for name, stamp in stamps.items():
            if (entry := self._index.get(name)) and entry[0] == stamp:
                index[name] = entry
            elif self._unreadable.get(name) != stamp:
                file = self._file_named(name)
                if file and (match := self._load(file)):
                    index[file.storage.name] = (stamp, summarise(match))
                    self._stale_entries += 1
                elif file is None or file.storage.seen is not None:  # a failed read is worth another try
                    self._unreadable[name] = stamp
        self._index = index
        if index and self._stale_entries >= min(len(index), STALE_ENTRIES_WORTH_A_WRITE):
            save_index(self.disk, index)
            self._stale_entries = 0
        found = {summary.id: summary for _, summary in index.values()}
        found |= {game_id: summarise(game.match) for game_id, game in self._open.items() if game.unsaved}
        self._remember_strangers(found.values())
        return sorted(found.values(), key=lambda summary: summary.updated, reverse=True)

    def matches(self) -> Iterator[Match[Any]]:
        """Every game, the earliest first, unsaved moves included."""
        for summary in sorted(self.summaries(), key=lambda one: (one.started, one.id)):
            if match := self.find(summary.id):
                yield match

    def has(self, game_id: str) -> bool:
        """Whether the id is taken, even by a file that can't be opened."""
        return game_id in self._open or self.disk.read(file_name(game_id)) is not None

    def find(self, game_id: str) -> Match[Any] | None:
        if game := self._open.get(game_id):
            with suppress(OSError):
                self._catch_up(game)
        elif re.fullmatch(ID_PATTERN, game_id):
            file = GameFile(self.disk, game_id)
            if match := self._load(file):
                self._keep_open(OpenGame(file, match))
        game = self._open.get(game_id)
        if game is None:
            return None
        self._rename(game.match)
        return game.match

    def create(self, game: str, players: Sequence[Player], options: dict[str, Any]) -> Match[Any]:
        match: Match[Any] = Match.read(
            {
                "format": FORMAT,
                "game": game,
                "players": [player.name for player in players],
                "options": options,
                "moves": [],
                "id": new_id(),
                "started": now(),
                "people": [player.person.written() for player in players],
            }
        )
        self.household.remember(players)
        self.add(match)
        return match

    def add(self, match: Match[Any]) -> None:
        """Take in a game under an id that is free. It is on disk after `save`."""
        self._rename(match)
        self._keep_open(OpenGame(GameFile(self.disk, match.id), match, unsaved=True))

    def change(self, game_id: str, edit: Callable[[Match[Any]], None]) -> Match[Any]:
        """Edit the latest saved state of a game, and save it before another process can."""
        with ExitStack() as held:
            locked = False
            with suppress(OSError):  # then `save` fails as well, and says why
                held.enter_context(self.disk.locked())
                locked = True
            match = self.find(game_id)
            if match is None:
                raise NoSuchGame("That game can't be found.")
            game = self._open[game_id]
            edit(match)
            self._rename(match)  # Redo may have brought back a latecomer under an old name
            match.note(revision=match.head.revision + 1, updated=now())
            game.unsaved = True
            if locked:
                with suppress(OSError):
                    self._write(game)
        return match

    def rename_players(self) -> None:
        """Bring the open games in line with the household's names. The others follow as they are opened."""
        for game in self._open.values():
            self._rename(game.match)

    def save(self) -> None:
        """Write whatever isn't on disk yet. Raises OSError, and can be called again."""
        try:
            self.save_games()
        finally:
            self.household.save()

    def save_games(self) -> None:
        """Like `save`, but only the games. One that can't be written doesn't hold back the rest."""
        unsaved = [game for game in self._open.values() if game.unsaved]
        failure = None
        with self.disk.locked() if unsaved else nullcontext():
            for game in unsaved:
                try:
                    self._write(game)
                except OSError as error:
                    failure = error
        if failure:
            raise failure

    def _rename(self, match: Match[Any]) -> None:
        people = (person.id for _, person in match.seats if person)
        match.rename({person: player.name for person in people if (player := self.household.player(person))})

    def _file_named(self, name: str) -> GameFile | None:
        """A game's id is its file's name, so a copy such as `1f3a (1).json` is first given a proper one."""
        if re.fullmatch(ID_PATTERN, id_in(name)):
            return GameFile(self.disk, id_in(name))
        game_id = new_id()
        if self._load(GameFile(self.disk, id_in(name))) is None:
            return None
        try:
            with self.disk.locked():
                self.disk.rename(name, file_name(game_id))
        except OSError as error:
            self._report(f"{name} needs a plain name to be opened, and can't be renamed: {cause(error)}.")
            return None
        return GameFile(self.disk, game_id)

    def _write(self, game: OpenGame) -> None:
        with self.disk.locked():
            if game.file.storage.changed_elsewhere():
                self._keep_their_version(game)
            game.file.save(game.match)
        game.unsaved = False
        self._index.pop(file_name(game.match.id), None)

    def _keep_their_version(self, game: OpenGame) -> None:
        """Another process saved this game while our moves were waiting for the disk. Both survive."""
        file = GameFile(self.disk, game.match.id)
        theirs = self._load(file)
        if theirs:
            theirs.note(id=new_id())
            GameFile(self.disk, theirs.id).save(theirs)
            game.file = file  # so that a retry doesn't copy it again
            game.match.note(revision=max(game.match.head.revision, theirs.head.revision + 1))
            self._report("A game was changed in two places at once. Both versions are kept.")
        elif self.disk.read(file_name(game.match.id)) is not None:
            raise OSError("this game's file was changed by something else and is left as it is")

    def _catch_up(self, game: OpenGame) -> None:
        if game.unsaved or not game.file.storage.changed_elsewhere():
            return
        file = GameFile(self.disk, game.match.id)
        if match := self._load(file):
            # Someone may have put an older file back, and screens rely on the number rising.
            match.note(revision=max(match.head.revision, game.match.head.revision + 1))
            game.file, game.match = file, match
        elif file.storage.name in self._newer:
            del self._open[game.match.id]
        else:
            game.unsaved = True  # the file is gone or spoilt, and what we hold is the best copy

    def _keep_open(self, game: OpenGame) -> None:
        self._open[game.match.id] = game
        spare = (game.match.id, self.household.settings.current_game)
        idle = [
            game_id for game_id, other in self._open.items() if not other.unsaved and game_id not in spare
        ]
        for game_id in idle[:-GAMES_KEPT_OPEN]:
            del self._open[game_id]

    def _load(self, file: GameFile) -> Match[Any] | None:
        name = file.storage.name
        self._newer.discard(name)
        try:
            match = file.load()
        except NewerFormat as error:
            self._newer.add(name)
            self._report(f"{name} was left as it is: {error}.")
        except Damaged as error:
            try:
                self._report(f"{name} was damaged ({error}) and is kept as {file.set_aside()}.")
            except OSError:
                self._report(f"{name} is damaged ({error}).")
        except OSError as error:
            self._report(f"{name} can't be read: {cause(error)}.")
        else:
            if match:
                self._rename(match)
            return match
        return None

    def _remember_strangers(self, summaries: Iterable[Summary]) -> None:
        """Games know their players, so a lost household file costs no one their record."""
        known = self.household.players
        strangers = {
            standing.person: standing.name
            for summary in summaries
            for standing in summary.standings
            if standing.person not in known and re.fullmatch(ID_PATTERN, standing.person)
        }
        self.household.welcome(
            Player(id=person, name=name, colour=colour)
            for colour, (person, name) in enumerate(strangers.items(), len(known))
        )

    def _report(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)
