"""Deciding which remembered player sits in each seat of an imported game."""

from collections.abc import Callable
from typing import Any
from unicodedata import normalize

from companion.game.moves import Person
from companion.match import Match
from companion.names import name_key
from storage.household.namesakes import first_called
from storage.household.people import People
from storage.household.player import Player, new_id


class Seating:
    def __init__(self, people: People, numbered: Callable[[str], str | None]) -> None:
        self._people = people
        self._by_name: dict[str, list[Player]] = {}
        # Namesakes are sorted by number, so that a record's first Sam is the same Sam on every phone.
        for player in sorted(people.roster, key=lambda one: (len(name := numbered(one.id) or ""), name)):
            self._by_name.setdefault(name_key(player.name), []).append(player)

    def seat(self, match: Match[Any]) -> None:
        """Give each seat a player: by the record's id for them, else by name, else a new player."""
        seated = {person.id for _, person in match.seats if person}
        seats = []
        for name, person in match.seats:
            taken = self._welcome(normalize("NFC", name), person or self._called(name, seated))
            seats.append((name, taken))
            seated.add(taken.id)
        match.reseat(seats)

    def _called(self, name: str, seated: set[str]) -> Person:
        free = (one for one in self._by_name.get(name_key(name), ()) if one.id not in seated)
        namesake = first_called(name, free)
        return namesake.person if namesake else Person(id=new_id(), colour=len(self._people.players))

    def _welcome(self, name: str, person: Person) -> Person:
        if person.id not in self._people.players:
            player = Player.of(name, person)
            self._people.welcome([player])
            self._by_name.setdefault(name_key(name), []).append(player)
        return person
