"""Taking one record into the library, as a new game or as a version of one that is there."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from companion.book.stats import Summary, next_order
from companion.match import Match
from companion.record.fingerprints import family_name
from storage.clock import now
from storage.exchange.clocks import set_clock
from storage.exchange.family import Family, StoredGame
from storage.exchange.report import Fate
from storage.exchange.seating import Seating
from storage.exchange.shared_facts import agree_on_dates, agree_on_people
from storage.household import Player
from storage.kinship import made_up_ids
from storage.library import Library
from storage.versions import Version, weigh


class Merger:
    def __init__(self, library: Library, summaries: Sequence[Summary]) -> None:
        self.in_one_seat: list[tuple[Player, Player]] = []  # here and on another phone
        self._orders = count(next_order(summaries))
        self._library = library
        self._seating = Seating(library.household, library.name_of)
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
        versions = _side_by_side(match, family.versions(game))
        agree_on_people(versions)
        family.note(game, match, file_number)
        return _fate(versions[-1], weigh(versions)), game.ids[0]

    def take_in(self, match: Match[Any], file_number: int) -> tuple[Fate, str]:
        """Also returns the id under which the game counts. Call it with the disk locked. Raises OSError."""
        family, wanted, forks = self._family(match), _id_wanted(match), self._library.forks
        game = family.game_of(match, file_number)
        stored = family.versions(game) if game else []
        if game and stored:
            versions = _side_by_side(match, stored)
            pairs = agree_on_people(versions)
            self._library.household.welcome(player for pair in pairs for player in pair)
            self.in_one_seat += pairs
            weighed = weigh(versions)
            fate = _fate(versions[-1], weighed)
            versions[-1].match.from_elsewhere = game.claim is None
            game.ids = forks.arrange(forks.follow_splits(weighed), stored, wanted, self._prepare)
        else:
            game = StoredGame([family.free_id(wanted)])
            fate = Fate.COPIED if wanted not in ("", game.ids[0]) else Fate.ADDED
            new = _filled_in(match, None)
            if new.head.order is None:
                new.note(order=next(self._orders))
            self._prepare(new)
            forks.add(new, game.ids[0])
        family.note(game, match, file_number)
        return fate, game.ids[0]

    def _prepare(self, match: Match[Any]) -> None:
        self._seating.seat(match)
        set_clock(match, self._library.forks)

    def _family(self, match: Match[Any]) -> Family:
        names = [family_name(match.id)] if match.id else made_up_ids(match)
        name = next((one for one in names if one in self._stored), names[0])
        if name not in self._families:
            self._families[name] = Family(self._library, name, self._stored.get(name, ()))
        return self._families[name]


def _side_by_side(incoming: Match[Any], stored: Sequence[Match[Any]]) -> list[Version]:
    """The incoming one is the last."""
    versions = [Version(one, stored=True) for one in stored]
    versions.append(Version(_filled_in(incoming, next(iter(stored), None)), stored=False))
    agree_on_dates(versions)
    return versions


def _id_wanted(match: Match[Any]) -> str:
    original = match.head.copy_of or ""
    related = "-copy" in match.id and family_name(original) == family_name(match.id)
    return original if related else match.id


def _filled_in(given: Match[Any], stored: Match[Any] | None) -> Match[Any]:
    """With what a record may leave out: that of its game here, if there is one."""
    match = given.copied()
    if not (match.id and all(person for _, person in match.seats)):
        # Only its names say who played, and those may be changed before it is imported again.
        match.note(imported_names=match.head.first_names)
    if match.head.started is None:
        match.note(started=stored.head.started if stored else now(), start_unknown=True)
    return match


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
