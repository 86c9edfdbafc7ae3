"""Which phone has taken which player's seat at a shared table."""


class Seats:
    """A phone keeps its seat while it sleeps, and gives it up when the table forgets that phone."""

    def __init__(self) -> None:
        self._people: dict[str, str] = {}  # by phone

    def take(self, phone: str, person: str) -> None:
        self._people[phone] = person

    def take_back(self, phone: str, person: str) -> None:
        """For a phone that remembers its seat from an earlier visit, which the table may still hold."""
        earlier = next((other for other, seated in self._people.items() if seated == person), None)
        self.leave(earlier or phone)
        self.take(phone, person)

    def leave(self, phone: str) -> None:
        self._people.pop(phone, None)

    def taken_from(self, phone: str) -> set[str]:
        return {person for other, person in self._people.items() if other != phone}
