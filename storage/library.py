"""The saved games. Changes are made in memory first, so play goes on when the disk fails."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from typing import Any

from companion.match import Match
from companion.reading import ID_PATTERN
from companion.record import FIRST_FORMAT
from companion.stats import Summary, summarise
from companion.words import phrase
from storage.clock import now
from storage.disk import Disk
from storage.game_file import file_name
from storage.household import Household, Player, new_id
from storage.loader import Loader
from storage.open_games import OpenGames
from storage.summaries import Summaries

NOT_FOUND = phrase("That game can't be found.")


class NoSuchGame(LookupError):
    pass


class Library:
    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.problems: list[str] = []  # for the player to read
        self.household = Household(disk, self._report)
        self._loader = Loader(self.household, self._report)
        self._summaries = Summaries(disk, self._loader)
        self._open = OpenGames(disk, self._loader, on_written=self._summaries.forget)

    def summaries(self) -> list[Summary]:
        """Every game, the latest first, with what other processes have saved."""
        self.household.refresh()
        for game in self._open:
            self.find(game.match.id)
        found = self._summaries.on_disk()
        found |= {game.match.id: summarise(game.match) for game in self._open if game.unsaved}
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
        game = self._open.find(game_id)
        return game.match if game else None

    def create(
        self, game: str, players: Sequence[Player], options: dict[str, Any], game_id: str | None = None
    ) -> Match[Any]:
        match: Match[Any] = Match.read(
            {
                "format": FIRST_FORMAT,
                "game": game,
                "players": [player.name for player in players],
                "options": options,
                "moves": [],
                "id": game_id or new_id(),
                "started": now(),
                "people": [player.person.written() for player in players],
            }
        )
        self.household.remember(players)
        self.add(match)
        return match

    def add(self, match: Match[Any]) -> None:
        """Take in a game under an id that is free. It is on disk after `save`."""
        self._open.add(match)

    def change(self, game_id: str, edit: Callable[[Match[Any]], None]) -> Match[Any]:
        """Edit the latest saved state of a game, and save it before another process can."""
        with ExitStack() as held:
            locked = False
            with suppress(OSError):  # then `save` fails as well, and says why
                held.enter_context(self.disk.locked())
                locked = True
            game = self._open.find(game_id)
            if game is None:
                raise NoSuchGame(NOT_FOUND)
            match = game.match
            edit(match)
            self._loader.rename(match)  # Redo may have brought back a latecomer under an old name
            match.note(revision=match.head.revision + 1, updated=now())
            game.unsaved = True
            if locked:
                with suppress(OSError):
                    self._open.write(game)
        return match

    def rename_players(self) -> None:
        """Bring the open games in line with the household's names. The others follow as they are opened."""
        for game in self._open:
            self._loader.rename(game.match)

    def save(self) -> None:
        """Write whatever isn't on disk yet. Raises OSError, and can be called again."""
        try:
            self.save_games()
        finally:
            self.household.save()

    def save_games(self) -> None:
        """Like `save`, but only the games."""
        self._open.save()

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
