"""Telling whether two records are versions of one game, or two games that only share an id."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from itertools import count
from typing import Any

from companion.course import digest
from companion.match import Match
from storage.household import Household
from storage.lineage import Lineage, is_traced


def family_name(game_id: str) -> str:
    """What a game and its copies have in common, short enough to take `-copy12` after it."""
    name = re.sub(r"(-copy\d+)+$", "", game_id)
    return name if len(name) <= 50 else name[:40] + digest("", name)[:10]


def copy_ids(game_id: str) -> Iterator[str]:
    name = family_name(game_id)
    return (f"{name}-copy{number}" for number in count(1))


def plainest(game_ids: Iterable[str]) -> str:
    return min(game_ids, key=lambda game_id: (len(game_id), game_id))


def id_from_set_up(match: Match[Any], started: datetime | None) -> str:
    """For a record that comes without an id."""
    # Without the defaults, so that the id stays the same when a later version adds an option.
    options = match.options.model_dump(exclude_defaults=True)
    return digest("", [match.head.game, match.head.first_names, options, str(started)])[:16]


def has_own_id(match: Match[Any]) -> bool:
    made_up = (id_from_set_up(match, started) for started in (match.head.start_mark, None))
    return bool(match.id) and family_name(match.id) not in made_up


def known_start(match: Match[Any]) -> datetime | None:
    made_up = match.head.is_undated or family_name(match.id) == id_from_set_up(match, None)
    return None if made_up else match.head.start_mark


def beginning(match: Match[Any]) -> object:
    """What marks one game within a family, whatever its moves, or None if nothing does."""
    start = known_start(match)
    if has_own_id(match):
        return match.course[0] if match.head.dated_by_first_release else start and (match.head.game, start)
    # Paper scores without an id may share a date. Of the first release's, a shared time of day is one game.
    by_first_release = match.id and match.head.later("imported_names") is None
    return (match.head.game, start) if by_first_release and start and start.time() != time() else None


def may_have_begun_together(one: Match[Any], other: Match[Any]) -> bool:
    starts = {known_start(one), known_start(other)}
    return len(starts) == 1 or None in starts


def same_people(household: Household, one: Match[Any], other: Match[Any]) -> bool:
    def people(match: Match[Any]) -> list[str]:
        return [(household.player(person.id) or person).id for person in match.head.people]

    if one.head.people and people(one) == people(other):
        return True
    names = (one.head.players, one.head.first_names)
    return other.head.players in names or other.head.first_names in names


def games_among(household: Household, family: Iterable[Match[Any]]) -> list[list[Match[Any]]]:
    """A family's stored records, each with the other versions of its game."""
    games: dict[str, list[Match[Any]]] = {}
    by_clue: dict[object, list[tuple[Match[Any], list[Match[Any]]]]] = {}
    for match in sorted(
        family, key=lambda one: (bool(one.head.original), not is_traced(one), len(one.id), one.id)
    ):
        # The first release's copies don't say what they are copies of.
        start, tags = beginning(match), list(Lineage.of(match).seen)
        alike = (
            game
            for clue in (start, *tags)
            for other, game in by_clue.get(clue, ())
            if same_people(household, other, match) and may_have_begun_together(other, match)
        )
        home = match.head.original or match.id
        game = games[home] = games.get(home) or next(alike, [])
        game.append(match)
        # Two games that merely went alike share a tag too, so it shows descent only in one that is traced.
        for clue in filter(None, (start, *(tags if is_traced(match) else ()))):
            by_clue.setdefault(clue, []).append((match, game))
    return list({id(game): game for game in games.values()}.values())
