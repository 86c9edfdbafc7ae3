"""Deciding which remembered player sits in each seat of an imported game."""

from typing import Any

from companion.match import Match
from companion.moves import Join, Person
from storage.household import Household, Player, new_id


class Seating:
    def __init__(self, household: Household) -> None:
        self._household = household
        self._by_name: dict[str, list[Player]] = {}
        for player in household.roster:
            self._by_name.setdefault(player.name, []).append(player)

    def seat(self, match: Match[Any]) -> None:
        """Give every seat a player: the record's own, else the one of that name, else a new one."""
        seated = {person.id for _, person in match.seats if person}
        people: list[Person] = []
        for name, person in match.seats:
            people.append(self._welcome(name, person or self._called(name, seated)))
            seated.add(people[-1].id)
        founders = len(match.head.players)
        match.note(people=people[:founders])
        latecomers = iter(people[founders:])
        match.amend_quietly(
            [_with_person(move, next(latecomers)) if isinstance(move, Join) else move for move in match.moves]
        )

    def _called(self, name: str, seated: set[str]) -> Person:
        namesake = next((one for one in self._by_name.get(name, ()) if one.id not in seated), None)
        return namesake.person if namesake else Person(id=new_id(), colour=len(self._household.players))

    def _welcome(self, name: str, person: Person) -> Person:
        if person.id not in self._household.players:
            player = Player.of(name, person)
            self._household.welcome([player])
            self._by_name.setdefault(name, []).append(player)
        return person


def _with_person(join: Join, person: Person) -> Join:
    return join if join.person else join.changed(person=person.written())
