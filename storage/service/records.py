"""What the host may read of the library. Nothing can be changed through it."""

from collections.abc import Sequence

from companion.stats import Summary
from storage.household import Player, Settings
from storage.library import Library


class Records:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._household = library.household

    @property
    def settings(self) -> Settings:
        return self._household.settings

    @property
    def roster(self) -> list[Player]:
        return self._household.roster

    @property
    def problems(self) -> Sequence[str]:
        return tuple(self._library.problems)

    def summaries(self) -> list[Summary]:
        return self._library.summaries()

    def player(self, person: str) -> Player | None:
        return self._household.player(person)

    def same_as(self) -> dict[str, str]:
        return self._household.same_as()

    def merged_into(self, person: str) -> list[Player]:
        return [player for player in self._household.players.values() if player.merged_into == person]

    def backup(self) -> bytes:
        from storage.exchange import backup_file  # not at every start

        return backup_file(self._library)

    def results(self) -> bytes:
        from storage.exchange.spreadsheet import results_file  # not at every start

        return results_file(self._library)
