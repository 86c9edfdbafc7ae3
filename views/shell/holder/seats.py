"""Which phone has taken which player's seat at a shared table."""


class Seats:
    """A phone keeps its seat while it is disconnected, and loses it when its Flet session expires."""

    def __init__(self) -> None:
        self._people: dict[str, str] = {}  # phone id -> player id

    def take(self, phone: str, person: str) -> None:
        self._people[phone] = person

    def take_back(self, phone: str, person: str) -> None:
        """Seat a returning phone. It has a new id, so drop the entry left by its earlier visit."""
        earlier = next((other for other, seated in self._people.items() if seated == person), None)
        self.leave(earlier or phone)
        self.take(phone, person)

    def leave(self, phone: str) -> None:
        self._people.pop(phone, None)

    def taken_by_others(self, phone: str) -> set[str]:
        return {person for other, person in self._people.items() if other != phone}
