"""A round that is half entered. It is saved with the game, seat by seat, in any order."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Self

from pydantic import Field

from companion.draft import BaseDraft
from companion.moves import Move
from companion.ratatat.moves import CARDS_IN_HAND, PartHand, Round, TimeUp, worth
from companion.ratatat.state import Sheet
from companion.reading import Seat
from companion.refusal import Refused
from companion.words import joined, phrase


class Draft(BaseDraft):
    hands: dict[Seat, PartHand] = Field(default_factory=dict)
    knocker: Seat | None = None

    @property
    def is_empty(self) -> bool:
        return not self.hands and self.knocker is None

    def hand(self, seat: int) -> int | tuple[int, ...]:
        """A total, or the cards so far."""
        return self.hands.get(seat, ())

    def has(self, seat: int) -> bool:
        hand = self.hand(seat)
        return isinstance(hand, int) or len(hand) == CARDS_IN_HAND

    def cards(self, seat: int) -> tuple[int, ...]:
        hand = self.hand(seat)
        return () if isinstance(hand, int) else hand

    def with_hand(self, seat: int, hand: int | tuple[int, ...]) -> Self:
        hands = {other: held for other, held in (self.hands | {seat: hand}).items() if held != ()}
        return type(self)(hands=hands, knocker=self.knocker)

    def with_card(self, seat: int, card: int) -> Self:
        """One more card; after a whole hand, the first of a new one."""
        return self.with_hand(seat, (card,) if self.has(seat) else (*self.cards(seat), card))

    def with_knocker(self, seat: int | None) -> Self:
        return type(self)(hands=self.hands, knocker=seat)

    def waiting(self, sheet: Sheet) -> list[int]:
        return [seat for seat in sheet.playing if not self.has(seat)]

    def without_last(self) -> Self:
        if not self.hands:
            return self.with_knocker(None)
        seat = next(reversed(self.hands))
        return self.with_hand(seat, self.cards(seat)[:-1])

    def reseated(self, seats: Mapping[int, int]) -> Self:
        hands = {seats[seat]: hand for seat, hand in self.hands.items() if seat in seats}
        knocker = None if self.knocker is None else seats.get(self.knocker)
        return (
            self
            if (hands, knocker) == (self.hands, self.knocker)
            else type(self)(hands=hands, knocker=knocker)
        )

    def moves_if_whole(self, state: Sheet, started: datetime | None, now: datetime | None) -> list[Move]:
        return [] if state.played_out else finished_round(self, state, started, now)

    def tell(self, earlier: Self, names: Sequence[str]) -> str:
        seats = range(len(names))
        seat = next((seat for seat in seats if self.hand(seat) != earlier.hand(seat)), None)
        if seat is None:
            knocker = (names[seat] for seat in seats if seat == self.knocker)
            return next((phrase("{name} knocked", name=name) for name in knocker), phrase("Nobody knocked"))
        if self.has(seat):
            return phrase("{name}'s hand of {total}", name=names[seat], total=worth(self.hand(seat)))
        return phrase(
            "{name}'s cards: {cards}", name=names[seat], cards=joined(", ", self.cards(seat)) or "–"
        )


def as_draft(draft: BaseDraft | None) -> Draft:
    return draft if isinstance(draft, Draft) else Draft()


def finished_round(draft: Draft, sheet: Sheet, started: datetime | None, now: datetime | None) -> list[Move]:
    """The moves that a draft becomes once everyone's hand is in; none until then."""
    if sheet.played_out:
        raise Refused(phrase("The last round has been played."))
    if draft.waiting(sheet):
        return []
    scores = tuple(draft.hands[seat] if seat in sheet.playing else None for seat in range(len(sheet.names)))
    round_ = Round(scores=scores)
    if draft.knocker in sheet.playing:
        round_ = round_.changed(knocker=draft.knocker)
    # A round put into the past has no `now`: the clock may long have run out since.
    rings = now and sheet.timed and not sheet.timer.rang and not sheet.seconds_left(started, now)
    return [TimeUp(), round_] if rings else [round_]


def draft_of_round(move: Round) -> Draft:
    hands = {seat: hand for seat, hand in enumerate(move.scores) if hand is not None}
    return Draft(hands=hands, knocker=move.knocker)


def mended_round(move: Round, draft: Draft) -> Round:
    if not all(map(draft.has, draft.hands)):
        raise Refused(phrase("A hand has four cards. Enter the rest, or give it as a total."))
    scores = [draft.hands.get(seat, old) for seat, old in enumerate(move.scores)]
    return move.changed(scores=scores, knocker=draft.knocker)
