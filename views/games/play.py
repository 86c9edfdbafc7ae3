"""A game as one phone plays it: which revision it has shown, who holds it, and any correction under way."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from companion.game import S
from companion.match import Match
from companion.moves import Move
from companion.reading import LONGEST_NAME, Tolerant
from storage.library import NoSuchGame
from views import theme
from views.live import Origin, stamped
from views.phone import Phone

# A finger already on its way down can't be stopped by a screen that changes under it.
REACTION_SECONDS = 0.5


@dataclass
class Correction(Generic[S]):
    """The game wound back to a past move. What is entered goes there, and `later` follows it."""

    past: Match[S]
    later: list[Move]
    purpose: str
    revision: int
    entered: bool = False


def looks_in(phone: Phone, match: Match[Any]) -> list[theme.Look]:
    household = phone.live.library.household
    looks = []
    for seat, (name, (_, person)) in enumerate(zip(match.state.names, match.seats, strict=False)):
        person = person and (household.player(person.id) or person)
        name += " (left)" if seat in match.state.gone else ""
        looks.append(theme.look(name, person.colour if person else seat, person.drawing if person else ""))
    return looks


class Play(Generic[S]):
    def __init__(self, phone: Phone, match: Match[S]) -> None:
        self.phone = phone
        self.saved = match  # the game itself, never the scratch copy of a correction
        self.correction: Correction[S] | None = None
        self.seen = match.head.revision
        self._awaited = self.seen

    @property
    def match(self) -> Match[S]:
        return self.correction.past if self.correction else self.saved

    @property
    def state(self) -> S:
        return self.match.state

    @property
    def looks(self) -> list[theme.Look]:
        return looks_in(self.phone, self.match)

    @property
    def names(self) -> list[str]:
        return [theme.short(name) for name in self.state.names]

    def shortened(self, words: str) -> str:
        for name in sorted(self.state.names, key=len, reverse=True):
            words = words.replace(name, theme.short(name, 20))
        return words

    def looks_of(self, seats: Sequence[int]) -> dict[int, theme.Look]:
        looks = self.looks
        return {seat: looks[seat] for seat in seats}

    @property
    def own_seat(self) -> int | None:
        """The seat of whoever holds this phone, if they have said."""
        if self.phone.person:
            for seat, (_, person) in enumerate(self.match.seats):
                if person and person.id == self.phone.person and seat not in self.state.gone:
                    return seat
        return None

    @property
    def origin(self) -> Origin:
        name = None
        if self.phone.live.surroundings.guest_link():
            seat = self.own_seat
            name = ("A guest" if self.phone.guest else "The host") if seat is None else self.state.names[seat]
        return replace(self.phone.origin, name=name and name[:LONGEST_NAME], seen=self.seen)

    def refresh(self) -> None:
        """Called before each drawing, so that `seen` follows what the holder can really have seen."""
        match = self.phone.live.look(self.saved.id, self.phone.origin)
        if match is None:
            raise NoSuchGame("That game can't be found.")
        self.saved, revision = match, match.head.revision
        if self.phone.live.only_own_changes(match, replace(self.phone.origin, seen=self.seen)):
            self.seen = revision
        elif revision != self._awaited:
            self._awaited = revision
            self.phone.device.start(self._see(revision))

    async def _see(self, revision: int) -> None:
        await asyncio.sleep(0)  # let the drawing go out first
        # Taps arrive in order with this answer, so any before it were made on the old screen.
        await self.phone.device.caught_up()
        await asyncio.sleep(REACTION_SECONDS)
        self.seen = max(self.seen, revision)

    def make(self, *moves: Move) -> None:
        self.enter(lambda match: (moves, match.draft))

    def enter(self, plan: Callable[[Match[S]], tuple[Sequence[Move], Tolerant | None]]) -> None:
        """Send a move, or part of one. A whole one closes the sheets."""
        before = self.match.state
        if correction := self.correction:
            moves, draft = plan(correction.past)
            if moves:
                correction.past.play(*(stamped(move, self.origin) for move in moves))
                correction.entered = True
            correction.past.draft = draft
        else:
            self.phone.live.enter(self.saved.id, self.origin, plan)
        if self.match.state is not before:
            self.phone.close()
            if self.match.over:
                self.phone.ignore_double_tap()

    def wind_back(self, moves: Sequence[Move], index: int, replacing: bool) -> None:
        """Go back to just before `moves[index]`, to enter a move in its place or ahead of it."""
        past = self.saved.up_to(len(self.saved.moves))
        past.amend(moves[:index])
        purpose = (
            f"Play move {index + 1} again, the right way"
            if replacing
            else f"Play what was missed before move {index + 1}"
        )
        self.correction = Correction(
            past, list(moves[index + replacing :]), purpose, self.saved.head.revision
        )
        self.phone.close()
