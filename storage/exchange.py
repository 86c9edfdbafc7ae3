"""Backups out, and backups and records in."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import Any

from companion.game import counted
from companion.match import Match
from companion.moves import Join, Person
from companion.record import FORMAT
from storage.household import Household, Player, new_id
from storage.library import Library, now
from storage.reader import Parcel


class Fate(Enum):
    ADDED = "added"
    CONTINUED = "continued"
    COPIED = "kept as a copy, beside a game with the same id that differs"
    KNOWN = "already here"


def record_file(match: Match[Any]) -> bytes:
    return _encode(match.written())


def backup_file(library: Library) -> bytes:
    games = [match.written() for match in library.matches()]
    return _encode({"format": FORMAT, "games": games} | library.household.written())


def _encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def in_words(fates: Counter[Fate]) -> str:
    return (
        "; ".join(f"{counted(fates[fate], 'game')} {fate.value}" for fate in Fate if fates[fate])
        or "No games"
    )


def take_in(library: Library, parcels: Sequence[Parcel]) -> Counter[Fate]:
    """Import files that have all been read, so a bad one has stopped it before now. Raises OSError."""
    fates: Counter[Fate] = Counter()
    household = library.household
    with library.disk.locked():
        household.refresh()
        families: dict[str, _Family] = {}
        for parcel in parcels:
            if backup := parcel.backup:
                household.remember(player for player in backup.players if player.id not in household.players)
                if not household.settings.written():
                    household.set(**backup.settings.written())
            for family in families.values():
                family.from_this_file.clear()
            for match in parcel.matches:
                first_id = match.id or _id_from_set_up(match)
                family = families.get(first_id) or families.setdefault(first_id, _Family(library, first_id))
                fates[family.take_in(match)] += 1
                library.save()
        library.save()
    return fates


def _id_from_set_up(match: Match[Any]) -> str:
    head = match.head
    return _digest("", [head.game, head.players, match.options.model_dump(), str(head.started)])[:16]


def _digest(before: str, value: object) -> str:
    return hashlib.sha256((before + json.dumps(value, sort_keys=True)).encode()).hexdigest()[:24]


def _course(match: Match[Any]) -> list[str]:
    """A fingerprint of the game after each of its moves, whatever the players are called by now."""
    course = [_digest("", [match.head.game, len(match.head.players), match.options.model_dump()])]
    for move in match.moves:
        course.append(_digest(course[-1], move.meaning()))
    return course


class _Family:
    """The stored games that an incoming one could be: those under its id, and the copies beside them."""

    def __init__(self, library: Library, first_id: str) -> None:
        self.library = library
        self.first_id = first_id
        self.size = 0
        self.passes_through: dict[str, list[str]] = {}
        self.ends_at: dict[str, str] = {}
        self.from_this_file: set[str] = set()
        while library.has(self._free_id):
            if match := library.find(self._free_id):
                self._note(match.id, _course(match))
            self.size += 1

    @property
    def _free_id(self) -> str:
        return f"{self.first_id[:50]}-copy{self.size}" if self.size else self.first_id

    def _note(self, game_id: str, course: list[str]) -> None:
        self.ends_at[course[-1]] = game_id
        for point in course:
            self.passes_through.setdefault(point, []).append(game_id)

    def take_in(self, match: Match[Any]) -> Fate:
        course = _course(match)
        had_id = bool(match.id)
        for game_id in self.passes_through.get(course[-1], ()):
            # Two entries of one backup are two games, even if one began as the other did.
            twin = self.ends_at.get(course[-1]) == game_id
            if (twin or game_id not in self.from_this_file) and self._same_players(game_id, match):
                if twin:
                    self.from_this_file.add(game_id)
                    self._take_draft(game_id, match)
                return Fate.KNOWN
        for point in reversed(course):
            shorter = self.ends_at.get(point)
            if shorter and shorter not in self.from_this_file and self._same_players(shorter, match):
                self.library.change(shorter, lambda stored: _continue(self.library.household, stored, match))
                del self.ends_at[point]
                self._note(shorter, course)
                self.from_this_file.add(shorter)
                return Fate.CONTINUED
        fate = Fate.COPIED if had_id and self.size else Fate.ADDED
        match.note(id=self._free_id, started=match.head.started or now())
        _seat_people(self.library.household, match)
        self.library.add(match)
        self._note(match.id, course)
        self.from_this_file.add(match.id)
        self.size += 1
        return fate

    def _same_players(self, game_id: str, incoming: Match[Any]) -> bool:
        stored = self.library.find(game_id)
        if stored is None or not incoming.id:  # without an id, the names chose this family
            return stored is not None
        ids = [[person.id for person in match.head.people] for match in (stored, incoming)]
        return ids[0] == ids[1] or stored.head.players == incoming.head.players

    def _take_draft(self, game_id: str, incoming: Match[Any]) -> None:
        stored = self.library.find(game_id)
        if stored and incoming.draft and not stored.draft and incoming.head.revision > stored.head.revision:
            self.library.change(game_id, lambda match: setattr(match, "draft", incoming.draft))


def _continue(household: Household, stored: Match[Any], longer: Match[Any]) -> None:
    stored.amend([*stored.moves, *longer.moves[len(stored.moves) :]])
    stored.draft = longer.draft
    stored.note(status=longer.head.status, revision=max(stored.head.revision, longer.head.revision - 1))
    _seat_people(household, stored)


def _seat_people(household: Household, match: Match[Any]) -> None:
    """Give every seat a remembered player: the record's own, else the one of that name, else a new one."""
    seated = {person.id for _, person in match.seats if person}
    people: list[Person] = []
    for name, person in match.seats:
        if person is None:
            namesakes = (one for one in household.roster if one.name == name and one.id not in seated)
            namesake = next(namesakes, None)
            person = namesake.person if namesake else Person(id=new_id(), colour=len(household.players))
        if person.id not in household.players:
            household.remember(
                [Player(id=person.id, name=name, colour=person.colour, drawing=person.drawing)]
            )
        seated.add(person.id)
        people.append(person)
    founders = len(match.head.players)
    match.note(people=people[:founders])
    latecomers = iter(people[founders:])
    remembered = len(match.undoable)
    match.amend(
        [_with_person(move, next(latecomers)) if isinstance(move, Join) else move for move in match.moves]
    )
    del match.undoable[remembered:]


def _with_person(join: Join, person: Person) -> Join:
    return join if join.person else join.changed(person=person.written())
