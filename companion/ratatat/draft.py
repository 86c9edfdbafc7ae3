"""A round that is half entered. It is saved with the game, seat by seat, in any order."""

from datetime import datetime

from pydantic import Field

from companion.moves import Move
from companion.ratatat.moves import CARDS_IN_HAND, PartHand, Round, TimeUp
from companion.ratatat.state import Sheet
from companion.reading import Seat, Tolerant
from companion.refusal import Refused
from companion.words import phrase


class Draft(Tolerant):
    hands: dict[Seat, PartHand] = Field(default_factory=dict)
    knocker: Seat | None = None

    def hand(self, seat: int) -> int | tuple[int, ...]:
        """A total, or the cards so far."""
        return self.hands.get(seat, ())

    def has(self, seat: int) -> bool:
        hand = self.hand(seat)
        return isinstance(hand, int) or len(hand) == CARDS_IN_HAND

    def cards(self, seat: int) -> tuple[int, ...]:
        hand = self.hand(seat)
        return () if isinstance(hand, int) else hand

    def with_hand(self, seat: int, hand: int | tuple[int, ...]) -> "Draft":
        hands = {other: held for other, held in (self.hands | {seat: hand}).items() if held != ()}
        return Draft(hands=hands, knocker=self.knocker)

    def with_card(self, seat: int, card: int) -> "Draft":
        """One more card; after a whole hand, the first of a new one."""
        return self.with_hand(seat, (card,) if self.has(seat) else (*self.cards(seat), card))

    def with_knocker(self, seat: int | None) -> "Draft":
        return Draft(hands=self.hands, knocker=seat)

    def waiting(self, sheet: Sheet) -> list[int]:
        return [seat for seat in sheet.playing if not self.has(seat)]


def as_draft(draft: Tolerant | None) -> Draft:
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
