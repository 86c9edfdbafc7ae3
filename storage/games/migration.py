"""The part of migrating formats 1 and 2 that needs more than one record: days, copies, young players.

A game's file stays as it is until the game is next saved. `migrated.json` holds what was found.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from itertools import permutations
from typing import Any, NamedTuple
from zlib import crc32

from pydantic import BaseModel, ConfigDict

from companion.book.stats import Summary, as_played
from companion.match import Match
from companion.record.fingerprints import family_name
from companion.record.migration import has_made_up_start, is_older
from companion.record.model import NewerFormat
from storage.files.disk import Disk
from storage.files.document import Damaged, DocumentFile
from storage.files.repairs import Repairs
from storage.games.game_file import GameFile
from storage.household.household import Household
from storage.versions.kinship import beginning, has_own_id, may_have_begun_together, same_people
from storage.versions.lineage import Lineage, is_traced
from storage.versions.merging import weigh
from storage.versions.version import Version

NAME = "migrated.json"
GAMES_SEARCHED_FOR_THE_YOUNG = 10


class Role(NamedTuple):
    copy_of: str | None
    passed_over: bool


class Entry(NamedTuple):
    """A migrated game, with two facts about its original record that the migration hides."""

    match: Match[Any]
    older: bool
    made_up_start: bool


def may_be_a_copy(game_id: str, copy_of: str | None) -> bool:
    """Format 1 saved a fork as `ID-copy1` without `copy_of`, but named unrelated games that way too."""
    return "-copy" in game_id and not copy_of


def roles_in(family: Sequence[Entry]) -> dict[str, Role]:
    """Find the unmarked forks in a family of records, and return each version's role by its id."""
    roles: dict[str, Role] = {}
    if any(one.older and may_be_a_copy(one.match.id, one.match.head.copy_of) for one in family):
        for game in _games_in(family):
            if sum(not match.head.copy_of for match in game) > 1:
                versions = [Version(match.copied(), stored=True) for match in game]
                _pass_over_the_thrown_out(versions)
                counted = weigh(versions)[0]
                for one in versions:
                    roles[one.match.id] = Role(None if one is counted else counted.match.id, one.passed_over)
    return roles


def _games_in(family: Iterable[Entry]) -> list[list[Match[Any]]]:
    games: dict[str, list[Match[Any]]] = {}
    by_clue: dict[object, list[tuple[Match[Any], list[Match[Any]]]]] = {}
    for match, _, made_up_start in sorted(family, key=_originals_first):
        start, tags = beginning(match), list(Lineage.of(match).seen)
        set_up = match.course[0] if match.head.start_unknown and has_own_id(match) else None
        alike = (
            game
            for clue in (set_up if made_up_start else start, *tags)
            for other, game in by_clue.get(clue, ())
            if same_people(other, match) and may_have_begun_together(other, match)
        )
        home = match.head.copy_of or match.id
        game = games[home] = games.get(home) or next(alike, [])
        game.append(match)
        # Unrelated games with equal moves can share an `own_tag`, so only a real lineage's tags count.
        for clue in filter(None, (start, set_up, *(tags if is_traced(match) else ()))):
            by_clue.setdefault(clue, []).append((match, game))
    return list({id(game): game for game in games.values()}.values())


def _originals_first(entry: Entry) -> tuple[object, ...]:
    match = entry.match
    return bool(match.head.copy_of), not is_traced(match), len(match.id), match.id


def _pass_over_the_thrown_out(versions: Sequence[Version]) -> None:
    """Format 1 counted both sides of a fork, so deleting or abandoning one side was the user's choice."""

    def thrown_out(version: Version) -> bool:
        return version.untraced and version.match.head.thrown_out

    for one, other in permutations([one for one in versions if not one.match.head.copy_of], 2):
        related = one.lineage.has_seen(other.lineage) or other.lineage.has_seen(one.lineage)
        chosen = not other.passed_over and (not thrown_out(other) or other.rank > one.rank)
        if thrown_out(one) and chosen and not related:
            one.match.note(passed_over=True)
            one.refresh(one.match)


class _Found(BaseModel):
    model_config = ConfigDict(defer_build=True)

    days: dict[str, date] = {}  # by a game's `played_at` or `started`, its day when first read
    examined: set[str] = set()  # possible copies, and their families, that have been checked
    roles: dict[str, tuple[int, Role]] = {}  # by id: (the file's checksum when examined, its role)


class OlderFiles:
    def __init__(self, disk: Disk, repairs: Repairs) -> None:
        self._disk = disk
        self._repairs = repairs

    @cached_property
    def _found(self) -> _Found:
        return self._read()

    def _read(self) -> _Found:
        with suppress(OSError, ValueError):
            if document := DocumentFile(self._disk, NAME, "found").get():
                return _Found.model_validate(document)
        return _Found()

    def complete(self, match: Match[Any], file: GameFile) -> None:
        """Give a freshly loaded game its role, and the day that it had when it was first read."""
        head = match.head
        if head.day_assumed and head.day and (moment := head.played_at or head.started) and moment.tzinfo:
            if moment.isoformat() not in self._found.days:
                self._save_soon()
            match.note(day=self._found.days.setdefault(moment.isoformat(), head.day))
        checksum, role = self._found.roles.get(match.id, (0, None))
        if role and checksum == _checksum(file):
            match.note(**role._asdict())
        else:
            self.forget(match.id)

    def forget(self, game_id: str) -> None:
        """Drop a game's remembered role: its file has been rewritten, and now holds the role itself."""
        if self._found.roles.pop(game_id, None):
            name = family_name(game_id)
            self._found.examined -= {one for one in self._found.examined if family_name(one) == name}
            self._save_soon()

    def label(self, summaries: dict[str, Summary]) -> list[str]:
        """Mark format 1's copies in `summaries`. Returns the ids whose role has just been found."""
        if not any("-copy" in game_id for game_id in summaries):
            return []
        suspects = {one.id for one in summaries.values() if may_be_a_copy(one.id, one.copy_of)}
        families: dict[str, list[str]] = {family_name(one): [] for one in suspects - self._found.examined}
        for game_id in summaries if families else ():
            families.get(family_name(game_id), []).append(game_id)
        new = [game_id for family in families.values() for game_id in self._examine(family)]
        for game_id, (_, role) in self._found.roles.items():
            if game_id in summaries:
                summaries[game_id] = summaries[game_id]._replace(
                    copy_of=role.copy_of or "", passed_over=role.passed_over
                )
        return new

    def _examine(self, family: Sequence[str]) -> list[str]:
        entries, checksums = [], {}
        for file in (GameFile(self._disk, game_id) for game_id in family):
            with suppress(OSError, Damaged, NewerFormat):
                if (match := file.load()) and (document := file.get()):
                    self.complete(match, file)
                    older = is_older(document["record"])
                    entries.append(Entry(match, older, older and has_made_up_start(document["record"])))
                    checksums[match.id] = _checksum(file)
        roles = roles_in(entries)
        self._found.roles |= {game_id: (checksums[game_id], role) for game_id, role in roles.items()}
        self._found.examined |= checksums.keys()
        self._save_soon()
        return list(roles)

    def _save_soon(self) -> None:
        self._repairs.need(NAME, self._save)

    def _save(self) -> None:
        """A failure is ignored, since the next start can work all of this out again."""
        with suppress(OSError), self._disk.locked():
            self._found.days |= self._read().days  # another process may have read a game first
            found = self._found.model_dump_json().encode()
            self._disk.write(NAME, b'{"found":{"1":%b}}' % found)


def _checksum(file: GameFile) -> int:
    return crc32(file.storage.seen or b"")


def remember_the_young(
    household: Household, summaries: Iterable[Summary], find: Callable[[str], Match[Any] | None]
) -> None:
    """Migrate the "young" setting. Older versions kept seat numbers; it is now kept by player id."""
    game, settings = "rat-a-tat-cat", household.settings
    options = dict(settings.last_options.get(game, {}))
    seats = options.pop("young", None)
    if seats and (played := sorted((one for one in summaries if one.game == game), key=as_played)):
        latest = (find(one.id) for one in reversed(played[-GAMES_SEARCHED_FOR_THE_YOUNG:]))
        people = (one.head.people for one in latest if one and one.options.written().get("young") == seats)
        young = {person.id: True for seat, person in enumerate(next(people, ())) if seat in seats}
        household.set(
            last_options=settings.last_options | {game: options},
            marked=settings.marked | {"young": young | settings.marked.get("young", {})},
        )
