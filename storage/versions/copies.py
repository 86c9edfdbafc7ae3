"""The copies that forks leave: keeping them out of the record book, and choosing between them."""

from collections.abc import Iterable
from typing import Any

from companion.book.stats import Summary
from companion.game import TooLate
from companion.match import Match
from companion.words import phrase
from storage.versions.forks import Forks
from storage.versions.kinship import games_among
from storage.versions.merging import weigh
from storage.versions.shelf import Shelf
from storage.versions.version import Version

Roles = dict[str, tuple[str, bool]]  # by id: a summary's `copy_of` and `passed_over`


class Copies:
    def __init__(self, games: Shelf, forks: Forks) -> None:
        self._games = games
        self._forks = forks
        self._known: dict[str, tuple[list[Summary], Roles]] = {}

    def label(self, summaries: dict[str, Summary]) -> None:
        """Relabel `summaries` so one version of each game counts, even if its original is lost."""
        games: dict[str, list[Summary]] = {}
        for summary in summaries.values():
            if summary.copy_of:
                games.setdefault(summary.copy_of, []).append(summary)
        for home, copies in games.items():
            original = summaries.get(home)
            if original is None or original.passed_over or original.copy_of:
                versions = [*copies, original] if original else copies
                if home not in self._known or self._known[home][0] != versions:
                    self._known[home] = (versions, self._roles(one.id for one in versions))
                for game_id, (copy_of, passed_over) in self._known[home][1].items():
                    summaries[game_id] = summaries[game_id]._replace(copy_of=copy_of, passed_over=passed_over)

    def choose(self, chosen: str, other: str, both: bool, family: Iterable[str]) -> None:
        """Have `chosen` count. `other` is passed over or, with `both`, becomes a separate game."""
        stored, versions = self._versions(chosen, family)
        if other not in versions or other == chosen:
            raise TooLate(phrase("That choice has been made already."))
        if versions[chosen].passed_over:
            self._forks.edit(versions[chosen], passed_over=False)
        versions[chosen].match = versions[chosen].match.copied()
        versions[chosen].match.from_elsewhere = False
        if both:
            self._forks.split_off(versions.pop(other), versions[chosen])
        else:
            self._forks.edit(versions[other], passed_over=True)
        self._forks.arrange(weigh(versions.values()), stored)

    def reopen(self, game_id: str, family: Iterable[str]) -> None:
        """Bring a version that was passed over back into the choice."""
        stored, versions = self._versions(game_id, family)
        self._forks.edit(versions[game_id], passed_over=False, deleted=False, status="playing")
        self._forks.arrange(weigh(versions.values()), stored)

    def _versions(self, game_id: str, family: Iterable[str]) -> tuple[list[Match[Any]], dict[str, Version]]:
        stored = next((game for game in self._games_of(family) if any(one.id == game_id for one in game)), [])
        if not stored:
            raise TooLate(phrase("That choice has been made already."))
        return stored, {match.id: Version(match, stored=True) for match in stored}

    def _games_of(self, family: Iterable[str]) -> list[list[Match[Any]]]:
        return games_among(filter(None, map(self._games.find, family)))

    def _roles(self, family: Iterable[str]) -> Roles:
        roles: Roles = {}
        for game in self._games_of(family):
            versions = [Version(match, stored=True) for match in game]
            counted = weigh(versions)[0]
            for version in versions:
                # If two phones each passed over the other's version, the choice is open again.
                settled = version.passed_over and not counted.passed_over
                roles[version.match.id] = ("" if version is counted else counted.match.id, settled)
        return roles
