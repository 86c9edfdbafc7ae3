"""Players who share a name: how they are numbered, and which of them may be the same person."""

from collections.abc import Iterable
from itertools import combinations

from companion.book.stats import Summary, as_filed
from companion.names import name_key, told_apart
from storage.household.people import People
from storage.household.player import Player


def first_called(name: str, players: Iterable[Player]) -> Player | None:
    """The player with this name. Among namesakes, an exact spelling is preferred."""
    alike = (player for player in players if name_key(player.name) == name_key(name))
    return min(alike, key=lambda player: player.name != name, default=None)


def sharing_a_name(players: Iterable[Player]) -> list[list[Player]]:
    by_name: dict[str, list[Player]] = {}
    for player in players:
        by_name.setdefault(name_key(player.name), []).append(player)
    return [alike for alike in by_name.values() if len(alike) > 1]


def numbered(people: People, summaries: Iterable[Summary]) -> dict[str, str]:
    """By player id, names such as "Sam (2)". Namesakes are numbered by first game, then by seat."""
    groups = sharing_a_name(people.roster)
    if not groups:
        return {}
    same_as, turns = people.same_as(), dict[str, int]()
    for summary in sorted((one for one in summaries if not one.copy_of), key=_dated_first):
        for standing in summary.standings:
            turns.setdefault(same_as.get(standing.person, ""), len(turns))
    called: dict[str, str] = {}
    like_a_number = [player.name for player in people.roster if player.name.rstrip().endswith(")")]
    for alike in groups:
        first, *others = sorted(alike, key=lambda one: (turns.get(one.id, len(turns)), one.id))
        taken = [first.name, *like_a_number]
        for player in others:
            called[player.id] = told_apart(player.name, taken)
            taken.append(called[player.id])
    return {person: called[kept] for person, kept in same_as.items() if kept in called}


def _dated_first(summary: Summary) -> tuple[object, ...]:
    return not summary.day, as_filed(summary)


def known_apart(people: People, summaries: Iterable[Summary]) -> dict[str, set[str]]:
    """By player id, who is known to be someone else: the family said so, or the two shared a game."""
    same_as, apart = people.same_as(), dict[str, set[str]]()
    for table in (*people.history.apart, *([one.person for one in game.standings] for game in summaries)):
        seated = {same_as.get(person, person) for person in table}
        for person in seated:
            apart.setdefault(person, set()).update(seated)
    return apart


def namesakes(people: People, summaries: Iterable[Summary]) -> list[tuple[Player, Player]]:
    """Pairs of namesakes who may be one person: one pair a name at most, the earlier-known player first."""
    groups = sharing_a_name(player for player in people.roster if not player.hidden)
    apart = known_apart(people, summaries) if groups else {}
    unasked = (
        next(((a, b) for a, b in combinations(alike, 2) if b.id not in apart.get(a.id, ())), None)
        for alike in groups
    )
    return [pair for pair in unasked if pair]
