"""A card that the app doesn't know, as the table described it."""

from typing import Annotated, Literal

from companion.names import name_key
from companion.reading import Name, Tolerant, Whole, one_of


class NamedCard(Tolerant):
    card: Annotated[Literal["career", "other"], one_of("career", "other")]
    name: Name
    price: Whole = 0
    income: Whole = 0

    @property
    def label(self) -> str:
        return name_key(self.name)

    @property
    def as_bought(self) -> dict[str, object]:
        """The fields of a move that buys it."""
        return self.model_dump(include=set(self.known_keys()), exclude_defaults=True)
