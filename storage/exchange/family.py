"""Telling whether an imported game is one we have, a longer version of one, or another game."""

import hashlib
import json
import re
from collections.abc import Iterable
from enum import Enum
from typing import Any

from companion.match import Match
from storage.clock import now
from storage.exchange.seating import Seating
from storage.library import Library

# Well below what a record can hold, which leaves an imported revision room to rise.
HIGHEST_REVISION = 2**52


class Fate(Enum):
    ADDED = "added"
    CONTINUED = "continued"
    COPIED = "kept as a copy, beside a game with the same id that differs"
    KNOWN = "already here"


def family_name(game_id: str) -> str:
    """What a game and its copies have in common, short enough to take `-copy12` after it."""
    name = re.sub(r"(-copy\d+)+$", "", game_id)
    return name if len(name) <= 50 else name[:40] + _digest("", name)[:10]


def id_from_set_up(match: Match[Any]) -> str:
    # Without the defaults, so that the id stays the same when a later version adds an option.
    head, options = match.head, match.options.model_dump(exclude_defaults=True)
    return _digest("", [head.game, head.players, options, str(head.started)])[:16]


def course_of(match: Match[Any]) -> list[str]:
    """A fingerprint of the game after each of its moves, whatever the players are called by now."""
    course = [_digest("", [match.head.game, len(match.head.players), match.options.model_dump()])]
    for move in match.moves:
        course.append(_digest(course[-1], move.meaning()))
    return course


def _digest(before: str, value: object) -> str:
    return hashlib.sha256((before + json.dumps(value, sort_keys=True)).encode()).hexdigest()[:24]


class Family:
    """The stored games that an incoming one could be: those under its id, and the copies beside them."""

    def __init__(self, library: Library, seating: Seating, name: str, stored: Iterable[str]) -> None:
        self._library = library
        self._seating = seating
        self._name = name
        self._members: set[str] = set()
        self._copies = 0
        self._passes_through: dict[str, list[str]] = {}
        self._ends_at: dict[str, list[str]] = {}
        self._file_number = 0
        # Two entries of one backup are two games, even if one began as the other did. So a stored game
        # is claimed by the first entry that it stands for; this holds that entry's id.
        self._claimed: dict[str, str] = {}
        for game_id in sorted(stored):
            self._is_taken(game_id)

    def take_in(self, match: Match[Any], course: list[str], file_number: int) -> Fate:
        if file_number != self._file_number:
            self._file_number, self._claimed = file_number, {}
        if match.head.revision > HIGHEST_REVISION:
            match.note(revision=HIGHEST_REVISION)
        free_id = self._free_id(match.id)
        for twin in sorted(self._ends_at.get(course[-1], ()), key=lambda game_id: game_id != match.id):
            if self._claimed.get(twin, match.id) == match.id and self._same_players(twin, match):
                self._claimed[twin] = match.id
                self._take_draft(twin, match)
                return Fate.KNOWN
        if any(self._could_be(longer, match) for longer in self._passes_through.get(course[-1], ())):
            return Fate.KNOWN
        for point in reversed(course):
            for shorter in self._ends_at.get(point, ()):
                if self._could_be(shorter, match) and self._still_ends_at(shorter, point):
                    self._library.change(shorter, lambda stored: self._continue(stored, match))
                    self._ends_at[point].remove(shorter)
                    self._note(shorter, course)
                    self._claimed[shorter] = match.id
                    return Fate.CONTINUED
        fate = Fate.COPIED if match.id and match.id != free_id else Fate.ADDED
        self._claimed[free_id] = match.id
        if match.id and not match.head.people:
            # Only its names say who played, and those may be changed before it is imported again.
            match.note(imported_names=match.head.players)
        match.note(id=free_id, started=match.head.started or now())
        self._seating.seat(match)
        self._library.add(match)
        self._note(free_id, course)
        return fate

    def _free_id(self, wanted: str) -> str:
        if wanted and not self._is_taken(wanted):
            return wanted
        while self._is_taken(game_id := f"{self._name}-copy{self._copies}" if self._copies else self._name):
            self._copies += 1
        return game_id

    def _is_taken(self, game_id: str) -> bool:
        """Also gets to know the game there, which another process may have added just now."""
        if game_id not in self._members and self._library.has(game_id):
            self._members.add(game_id)
            if match := self._library.find(game_id):
                self._note(game_id, course_of(match))
        return game_id in self._members

    def _note(self, game_id: str, course: list[str]) -> None:
        self._members.add(game_id)
        self._ends_at.setdefault(course[-1], []).append(game_id)
        for point in course[:-1]:
            self._passes_through.setdefault(point, []).append(game_id)

    def _could_be(self, game_id: str, incoming: Match[Any]) -> bool:
        return game_id not in self._claimed and self._same_players(game_id, incoming)

    def _still_ends_at(self, game_id: str, point: str) -> bool:
        stored = self._library.find(game_id)
        return stored is not None and course_of(stored)[-1] == point

    def _same_players(self, game_id: str, incoming: Match[Any]) -> bool:
        stored = self._library.find(game_id)
        if stored is None or not incoming.id:  # without an id, the names chose this family
            return stored is not None
        ids = [[person.id for person in match.head.people] for match in (stored, incoming)]
        names = (stored.head.players, getattr(stored.head, "imported_names", None))
        return ids[0] == ids[1] or incoming.head.players in names

    def _take_draft(self, game_id: str, incoming: Match[Any]) -> None:
        stored = self._library.find(game_id)
        if stored and incoming.draft and not stored.draft and incoming.head.revision > stored.head.revision:
            self._library.change(game_id, lambda match: _follow(match, incoming))

    def _continue(self, stored: Match[Any], longer: Match[Any]) -> None:
        stored.amend(
            [*stored.moves, *longer.moves[len(stored.moves) :]], longer.draft or longer.game.draft_type()
        )
        _follow(stored, longer)
        stored.note(status=longer.head.status)
        self._seating.seat(stored)


def _follow(stored: Match[Any], later: Match[Any]) -> None:
    stored.draft = later.draft
    # The library adds one for the change.
    stored.note(revision=max(stored.head.revision, later.head.revision - 1))
