"""Finding the stored game, if any, that an incoming record is a version of."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, product
from typing import Any

from companion.match import Match
from storage.kinship import (
    beginning,
    copy_ids,
    games_among,
    has_own_id,
    may_have_begun_together,
    same_people,
)
from storage.library import Library
from storage.lineage import Lineage, is_traced


@dataclass(eq=False)
class StoredGame:
    ids: list[str]  # of its versions
    # Two entries of one backup are two games unless they say otherwise, even if one began as the other did.
    # So a game is claimed by the first entry that it stands for: its file's number, and its id.
    claim: tuple[int, str] | None = None


class Family:
    """The stored games under one id and its copies' ids, indexed so that a large family costs no more."""

    def __init__(self, library: Library, name: str, stored: Iterable[str]) -> None:
        self._library = library
        self._name = name
        self._spare_ids = copy_ids(name)
        self._spare_id = next(self._spare_ids)
        self._game_at: dict[str, StoredGame] = {}
        self._by_clue: dict[object, list[StoredGame]] = {}
        self._unindexed: list[StoredGame] = []
        self._meet(stored)

    def game_of(self, match: Match[Any], file_number: int) -> StoredGame | None:
        self._meet([match.id or self._name])  # another process may have added it, or copies, just now
        while self._library.has(self._spare_id):
            self._meet([self._spare_id])
            self._spare_id = next(self._spare_ids)
        if not self._game_at:
            return None
        while self._unindexed:
            self._index(self._unindexed.pop())
        course = match.course

        def unclaimed(game: StoredGame) -> bool:
            return game.claim is None or game.claim[0] != file_number

        def found(*clues: object) -> Iterator[StoredGame]:
            games = chain.from_iterable(self._by_clue.get(clue, ()) for clue in clues)
            return (game for game in games if self._could_be(game, match))

        certain = found(("begun", beginning(match)), ("claimed", file_number, match.head.original or None))
        twins = sorted(found(("ends", course[-1])), key=lambda game: match.id not in game.ids)
        related = found(*(("seen" if is_traced(match) else "traced", tag) for tag in Lineage.of(match).seen))
        alike = found(("passes", course[-1]), *(("ends", point) for point in reversed(course)))
        # With no date to tell them apart, the same id, set-up and people make the same game.
        namesake = found(("id", match.id, course[0]) if has_own_id(match) else None)
        candidates = chain(
            certain,
            (one for one in twins if one.claim == (file_number, match.id)),
            filter(unclaimed, twins),
            related,
            filter(unclaimed, alike),
            (one for one in namesake if unclaimed(one) and self._either_is_undated(one, match)),
        )
        return next(candidates, None)

    def free_id(self, wanted: str) -> str:
        return self._spare_id if self._library.has(wanted or self._name) else wanted or self._name

    def note(self, game: StoredGame, claim: tuple[int, str]) -> None:
        """After an entry has been taken in as this game, or as a version of it."""
        self._register(game)
        if game.claim is None or game.claim[0] != claim[0]:
            game.claim = claim
            self._by_clue.setdefault(("claimed", *claim), []).append(game)
        if len(self._game_at) == 1:  # most families, which aren't met again: an index isn't worth its memory
            self._by_clue = {("claimed", *game.claim): [game]}

    def versions(self, game: StoredGame) -> list[Match[Any]]:
        return [match for match in map(self._library.find, game.ids) if match]

    def _meet(self, game_ids: Iterable[str]) -> None:
        matches = filter(None, (self._library.find(one) for one in game_ids if one not in self._game_at))
        for versions in games_among(self._library.household, matches):
            game = self._game_at.get(versions[0].head.original) or StoredGame([])
            game.ids += (match.id for match in versions)
            self._register(game)

    def _register(self, game: StoredGame) -> None:
        self._game_at |= dict.fromkeys(game.ids, game)
        self._unindexed.append(game)

    def _index(self, game: StoredGame) -> None:
        for match in self.versions(game):
            course = match.course
            clues: list[object] = [("id", match.id, course[0]), ("ends", course[-1])]
            clues += (("passes", point) for point in course[:-1])
            clues += product(("seen", "traced")[: 1 + is_traced(match)], Lineage.of(match).seen)
            clues += [("begun", beginning(match))] if beginning(match) else []
            for clue in clues:
                games = self._by_clue.setdefault(clue, [])
                if games[-1:] != [game]:
                    games.append(game)

    def _first(self, game: StoredGame) -> Match[Any] | None:
        return self._library.find(game.ids[0])

    def _could_be(self, game: StoredGame, match: Match[Any]) -> bool:
        stored = self._first(game)
        if stored is None or not may_have_begun_together(stored, match):
            return False
        # Without an id, the names chose this family.
        return not match.id or same_people(self._library.household, stored, match)

    def _either_is_undated(self, game: StoredGame, match: Match[Any]) -> bool:
        return any(one.head.is_undated for one in (self._first(game), match) if one)
