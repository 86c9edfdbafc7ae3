"""Taking one record into the library, as a new game or as a version of one that is there."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.match import Match
from companion.stats import Summary
from storage.clock import now
from storage.exchange.family import Family, StoredGame
from storage.exchange.report import Fate
from storage.exchange.seating import Seating
from storage.kinship import family_name, id_from_set_up
from storage.library import Library
from storage.versions import Version


class Merger:
    def __init__(self, library: Library, summaries: Iterable[Summary]) -> None:
        self._library = library
        self._seating = Seating(library.household)
        self._families: dict[str, Family] = {}
        self._stored: dict[str, list[str]] = {}
        for summary in summaries:
            self._stored.setdefault(family_name(summary.id), []).append(summary.id)

    def foresee(self, match: Match[Any], file_number: int = 0) -> tuple[Fate, str]:
        """What `take_in` would return, with nothing changed. A game that isn't here has no id yet."""
        family = self._family(match)
        game = family.game_of(match, file_number)
        if game is None:
            return Fate.ADDED, ""
        incoming = Version(match, stored=False)
        live = self._weighed(family.versions(game), incoming)
        family.note(game, (file_number, match.id))
        return _fate(incoming, live), game.ids[0]

    def take_in(self, match: Match[Any], file_number: int) -> tuple[Fate, str]:
        """Also returns the id under which the game counts. Call it with the disk locked. Raises OSError."""
        family, claim = self._family(match), (file_number, match.id)
        wanted = _id_wanted(match)
        game = family.game_of(match, file_number)
        stored = family.versions(game) if game else []
        if game and stored:
            forks, incoming = self._library.forks, Version(_filled_in(match, stored[0]), stored=False)
            weighed = self._weighed(stored, incoming)
            live = forks.follow_splits(weighed)
            _share_local_start(live, [match, *stored])
            game.ids = forks.arrange(live, stored, wanted, self._seating.seat)
            fate = _fate(incoming, weighed)
        else:
            game = StoredGame([family.free_id(wanted)])
            fate = Fate.COPIED if wanted not in ("", game.ids[0]) else Fate.ADDED
            incoming = Version(_filled_in(match, None), stored=False)
            self._library.forks.arrange([incoming], (), game.ids[0], self._seating.seat)
        family.note(game, claim)
        return fate, game.ids[0]

    def _weighed(self, stored: Sequence[Match[Any]], incoming: Version) -> list[Version]:
        return self._library.forks.weighed([*(Version(one, stored=True) for one in stored), incoming])

    def _family(self, match: Match[Any]) -> Family:
        name = family_name(match.id or id_from_set_up(match, match.head.start_mark))
        if name not in self._families:
            self._families[name] = Family(self._library, name, self._stored.get(name, ()))
        return self._families[name]


def _id_wanted(match: Match[Any]) -> str:
    original = match.head.original
    return original if original and family_name(original) == family_name(match.id) else match.id


def _filled_in(given: Match[Any], stored: Match[Any] | None) -> Match[Any]:
    """With what a record may leave out: that of its game here, if there is one."""
    match = given.copied()
    if not match.head.people:
        # Only its names say who played, and those may be changed before it is imported again.
        match.note(imported_names=match.head.first_names, start_unknown=match.head.is_undated)
    if stored and stored.head.people and not match.head.people:
        match.note(people=stored.head.people)
    if match.head.started is None:
        match.note(started=stored.head.started if stored else now(), start_unknown=True)
    return match


def _share_local_start(versions: Iterable[Version], sources: Iterable[Match[Any]]) -> None:
    """The first release took a start with no zone for UTC, which meeting the record again puts right."""
    local = next((one.head for one in sources if one.head.wall_start), None)
    for version in versions:
        if local and not version.match.head.wall_start and version.match.head.started == local.start_mark:
            version.match = version.match.copied()
            version.match.note(started=local.started, zoneless=local.wall_start)


def _fate(incoming: Version, live: Sequence[Version]) -> Fate:
    if incoming not in live:
        deleted = live[0].match.head.deleted and incoming in live[0].outdated
        return Fate.DELETED_HERE if deleted and not incoming.match.head.deleted else Fate.KNOWN
    if any(one.seal == incoming.seal for one in incoming.outdated):
        return Fate.KNOWN
    if not incoming.outdated:
        return Fate.UPDATED if incoming.passed_over and not live[0].passed_over else Fate.FORKED
    longer = len(incoming.match.moves) > len(incoming.outdated[0].match.moves)
    return Fate.CONTINUED if longer and incoming.starts_with(incoming.outdated[0]) else Fate.UPDATED
