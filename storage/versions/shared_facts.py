"""What all the versions of a game have in common: who played, and when.

Two phones may each have filled these in differently. The result doesn't depend on the order of imports.
"""

from collections.abc import Hashable, Sequence
from typing import Any

from companion.game.moves import Join, Person
from companion.match import Match
from storage.household.player import Player
from storage.versions.version import Version

Seats = list[tuple[str, Person | None]]


def agree_on_dates(versions: Sequence[Version]) -> None:
    heads = [version.match.head for version in versions]
    known = [head for head in heads if not head.start_unknown]
    # "19:00" with no zone matches "19:00Z", and is preferred because it gives the local time.
    starts = [head.started for head in known or heads if head.started]
    started = next((start for start in starts if not start.tzinfo), None) or min(starts)
    names = min((head.imported_names for head in heads if head.imported_names), default=None)
    # A day that was guessed while reading the import gives way to a day that a phone has stored.
    guessed = [head.day_assumed and not one.stored for head, one in zip(heads, versions, strict=True)]
    for version in versions:
        played_at = version.match.head.played_at
        peers = [pair for pair in zip(heads, guessed, strict=True) if pair[0].played_at == played_at]
        days = [
            (guess, head.day) for head, guess in peers if head.day and (played_at or head.started == started)
        ]
        dated = min(days)[1] if days else started.astimezone().date() if known else None
        _note(
            version,
            started=started,
            start_unknown=not known,
            day=dated,
            order=min((head.order for head, _ in peers if head.order is not None), default=0),
            finished=any(head.finished for head in heads),
            imported_names=names,
        )


def _note(version: Version, **facts: object) -> None:
    if news := {key: fact for key, fact in facts.items() if getattr(version.match.head, key) != fact}:
        version.match = version.match.copied()
        version.match.note(**news)


def agree_on_people(versions: Sequence[Version]) -> list[tuple[Player, Player]]:
    """Give all versions the same players. Returns the pairs that two phones had in the same seat."""
    claims: dict[Hashable, list[list[Player]]] = {}
    parts = {version: _parts(version.match) for version in versions}
    for version in versions:
        for part, own in parts[version].items():
            if players := [Player.of(name, person) for name, person in own if person]:
                claims.setdefault(part, []).append(players)
    agreed = {part: min(lists, key=lambda one: [who.id for who in one]) for part, lists in claims.items()}
    for version in versions:
        seats = [seat for part, own in parts[version].items() for seat in _taken_by(agreed.get(part), own)]
        if seats != version.match.seats:
            version.match = version.match.copied()
            version.match.reseat(seats)
    return [
        pair
        for part, lists in claims.items()
        for players in lists
        for pair in zip(agreed[part], players, strict=True)
        if pair[0].id != pair[1].id
    ]


def _taken_by(players: Sequence[Player] | None, seats: Seats) -> Seats:
    if players is None:
        return seats
    return [
        (name, person) if person and person.id == player.id else (player.name, player.person)
        for (name, person), player in zip(seats, players, strict=True)
    ]


def _parts(match: Match[Any]) -> dict[Hashable, Seats]:
    """The seats of the first players and of each latecomer, keyed to match up across versions."""
    seats, founders = match.seats, len(match.head.players)
    parts: dict[Hashable, Seats] = {founders: seats[:founders]}
    for index, move in enumerate(match.moves if seats[founders:] else ()):
        if isinstance(move, Join):
            # Latecomers with different ids stay different, unless an import had to guess the players.
            who = None if match.head.imported_names or not move.person else move.person.id
            parts[match.course[index + 1], move.at, who] = [(move.name, move.person)]
    return parts
