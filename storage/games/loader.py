"""Reading games' files, and reporting those that can't be used."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from companion.match import Match
from companion.record.model import NewerFormat
from companion.words import phrase, words_of
from storage.files.disk import cause
from storage.files.document import Damaged
from storage.files.repairs import Repairs
from storage.games.game_file import GameFile
from storage.games.migration import OlderFiles
from storage.household.household import Household


class Loader:
    def __init__(
        self, household: Household, older: OlderFiles, report: Callable[[str], None], repairs: Repairs
    ) -> None:
        self.household = household
        self.older = older
        self.report = report
        self.repairs = repairs
        self.numbered: Mapping[str, str] = {}  # by player id, a namesake's name such as "Sam (2)"
        self.too_new: set[str] = set()  # files that a newer version of the app wrote

    def load(self, file: GameFile) -> Match[Any] | None:
        name = file.storage.name
        self.too_new.discard(name)
        try:
            match = file.load()
        except NewerFormat as error:
            self.too_new.add(name)
            self.report(phrase("{file} was left as it is: {why}.", file=name, why=words_of(error)))
        except Damaged as error:
            self.repairs.need(name, partial(self._set_aside, file, words_of(error)))
        except OSError as error:
            self.report(phrase("{file} can't be read: {why}.", file=name, why=cause(error)))
        else:
            if match:
                self.older.complete(match, file)
                self.rename(match)
            return match
        return None

    def rename(self, match: Match[Any]) -> None:
        """Call a game's players what the household calls them today."""
        people = (person.id for _, person in match.seats if person)
        names = {person: player.name for person in people if (player := self.household.people.player(person))}
        match.rename(names, self.numbered)

    def _set_aside(self, file: GameFile, why: str) -> None:
        name = file.storage.name
        try:
            place = file.set_aside()
        except OSError:
            self.report(phrase("{file} is damaged ({why}).", file=name, why=why))
            return
        if place:
            self.report(
                phrase("{file} was damaged ({why}) and is kept as {place}.", file=name, why=why, place=place)
            )
