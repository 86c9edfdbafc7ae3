"""Who sits where: in a rematch, and when someone arrives late."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from companion.match import Match
from companion.moves import ComeBack, Join, Move, Person
from companion.options import reseated


class Lineup(NamedTuple):
    seats: list[int]  # in the game that was played
    options: dict[str, Any]


def rematch_of(match: Match[Any]) -> Lineup:
    present = match.state.present
    staying = present if len(present) >= match.game.fewest else list(range(len(match.head.players)))
    seats = {old: new for new, old in enumerate(staying)}
    return Lineup(staying, reseated(match.options.written(), match.game.seat_options, seats))


def arrival(name: str, person: Person, seated: Sequence[str]) -> Move:
    """Someone who had a seat gets it back. `seated` has the id of each seat's player."""
    return ComeBack(seat=seated.index(person.id)) if person.id in seated else Join(name=name, person=person)
