"""All that a player's tile shows."""

from typing import NamedTuple

from companion.words import joined, phrase
from views.shell.taps.actions import Do
from views.shell.theme import Look


class Badge(NamedTuple):
    picture: str  # may be empty if there is a label
    label: str
    meaning: str  # for screen readers
    worth: str = ""  # shown after the label and an arrow, as in "3 → 9" for pipes


class Tokens(NamedTuple):
    """The number drawn as a row of things, such as lives, with the lost ones after them."""

    picture: str
    lost_picture: str
    slots: int


class CornerButton(NamedTuple):
    label: str
    name: str
    on: Do
    hidden: bool = False


class Steps(NamedTuple):
    """Minus and plus, on either side of the number."""

    down: Do
    up: Do


class TileData(NamedTuple):
    look: Look
    number: int
    number_in_words: str  # for screen readers
    caption: str = ""
    warning: str = ""  # a short form of the caption; setting it turns the caption red
    badges: tuple[Badge, ...] = ()
    feature: Badge | None = None  # a badge that grows with the room
    emblem: Badge | None = None  # a large picture beside the number, or in place of tokens
    latest: Badge | None = None  # what was last added to the number
    leads: bool = False
    why_it_leads: str = ""  # takes the caption's place if there is no room for both
    place: int | None = None
    progress: float | None = None
    tokens: Tokens | None = None
    active: bool = False
    out: bool = False
    target: bool | None = None  # while someone is being picked, whether this player can be
    turned: bool = False  # set in the face-to-face layout, where some players see the tile upside down
    on: Do | None = None
    corner: CornerButton | None = None
    steps: Steps | None = None

    @property
    def words(self) -> str:
        badges = (*self.badges, self.feature, self.emblem, self.latest)
        return joined(
            ", ",
            (
                self.look.name,
                self.number_in_words,
                self.caption,
                *(badge.meaning for badge in badges if badge),
                phrase("place {place}", place=self.place) if self.place else "",
                phrase("in the lead") if self.leads else "",
                phrase("can be picked") if self.target else "",
            ),
        )
