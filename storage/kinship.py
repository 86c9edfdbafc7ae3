"""Telling whether two records are versions of one game, or two games that only share an id."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import count
from typing import Any

from companion.course import digest
from companion.match import Match
from storage.household import Household


def family_name(game_id: str) -> str:
    """What a game and its copies have in common, short enough to take `-copy12` after it."""
    name = re.sub(r"(-copy\d+)+$", "", game_id)
    return name if len(name) <= 50 else name[:40] + digest("", name)[:10]


def copy_ids(game_id: str, first: int = 1) -> Iterator[str]:
    name = family_name(game_id)
    return (f"{name}-copy{number}" for number in count(first))


def plainest(game_ids: Iterable[str]) -> str:
    return min(game_ids, key=lambda game_id: (len(game_id), game_id))


def id_from_set_up(match: Match[Any], started: datetime | None) -> str:
    """For a record that comes without an id."""
    # Without the defaults, so that the id stays the same when a later version adds an option.
    options = match.options.model_dump(exclude_defaults=True)
    return digest("", [match.head.game, match.head.first_names, options, str(started)])[:16]


def has_own_id(match: Match[Any]) -> bool:
    made_up = (id_from_set_up(match, started) for started in (match.head.started, None))
    return bool(match.id) and family_name(match.id) not in made_up


def beginning(match: Match[Any]) -> tuple[str, datetime] | None:
    """What marks one game within a family. Not for records without an id: two may share a date."""
    head = match.head
    return (head.game, head.started) if head.started and not head.is_undated and has_own_id(match) else None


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
    begun: dict[object, list[list[Match[Any]]]] = {}
    for match in sorted(family, key=lambda one: (bool(one.head.original), len(one.id), one.id)):
        home, start = match.head.original or match.id, beginning(match)
        # The first release's copies don't say what they are copies of.
        alike = (game for game in begun.get(start, ()) if same_people(household, game[0], match))
        game = games.get(home) or next(alike, [])
        if start and not game:
            begun.setdefault(start, []).append(game)
        game.append(match)
        games[home] = game
    return list({id(game): game for game in games.values()}.values())
