"""Telling whether two records are versions of one game, or two games that only share an id."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any

from companion.game.moves import Person
from companion.match import Match
from companion.names import name_key, tidy
from companion.record.fingerprints import family_name, id_from_set_up


def copy_ids(game_id: str) -> Iterator[str]:
    """`ID-copy1`, `ID-copy2` and so on: ids for the other versions of a game."""
    name = family_name(game_id)
    return (f"{name}-copy{number}" for number in count(1))


def other_ids(game_id: str) -> Iterator[str]:
    """`ID-other1`, `ID-other2` and so on: ids for different games that came with the same id."""
    name = family_name(game_id)
    return (f"{name}-other{number}" for number in count(1))


def made_up_ids(match: Match[Any]) -> list[str]:
    """The id for a record that comes without one, then other ids that it may have been given before."""
    head = match.head
    spellings = dict.fromkeys((tuple(map(tidy, head.original_names)), tuple(head.original_names)))
    starts = dict.fromkeys((head.known_start, None) if match.id else (head.known_start,))
    return [id_from_set_up(head.game, names, match.options, start) for names in spellings for start in starts]


def has_own_id(match: Match[Any]) -> bool:
    return bool(match.id) and not (match.head.imported_names and family_name(match.id) in made_up_ids(match))


def beginning(match: Match[Any]) -> object:
    """(game, start time), which identifies a game in its family; None without a real start and id."""
    start = match.head.known_start
    return (match.head.game, start) if start and has_own_id(match) else None


def may_have_begun_together(one: Match[Any], other: Match[Any]) -> bool:
    starts = {one.head.known_start, other.head.known_start}
    return len(starts) == 1 or None in starts


def same_people(
    one: Match[Any], other: Match[Any], player: Callable[[str], Person | None] = lambda person: None
) -> bool:
    """Whether two records have the same players, by id or by name. `player` follows merges."""

    def people(match: Match[Any]) -> list[str]:
        return [(player(person.id) or person).id for person in match.head.people]

    def names(match: Match[Any]) -> set[tuple[str, ...]]:
        return {tuple(map(name_key, names)) for names in (match.head.players, match.head.original_names)}

    return bool(one.head.people and people(one) == people(other)) or bool(names(one) & names(other))


def games_among(family: Iterable[Match[Any]]) -> list[list[Match[Any]]]:
    """Group stored records by game, each group with its original first."""
    games: dict[str, list[Match[Any]]] = {}
    for match in sorted(family, key=lambda one: (bool(one.head.copy_of), len(one.id), one.id)):
        games.setdefault(match.head.copy_of or match.id, []).append(match)
    return list(games.values())
