"""A round that is half entered. It is saved with the game, seat by seat, in any order."""

from datetime import datetime

from pydantic import Field

from companion.game import Refused
from companion.moves import Move
from companion.ratatat.moves import CARDS_IN_HAND, PartHand, Round, TimeUp
from companion.ratatat.state import Sheet
from companion.reading import Seat, Tolerant


class Draft(Tolerant):
    hands: dict[Seat, PartHand] = Field(default_factory=dict)
    knocker: Seat | None = None

    def has(self, seat: int) -> bool:
        hand = self.hands.get(seat, ())
        return isinstance(hand, int) or len(hand) == CARDS_IN_HAND

    def cards(self, seat: int) -> tuple[int, ...]:
        hand = self.hands.get(seat, ())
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


def finished_round(draft: Draft, sheet: Sheet, started: datetime | None, now: datetime) -> list[Move]:
    """The moves that a draft becomes once everyone's hand is in; none until then."""
    if sheet.played_out:
        raise Refused("The last round has been played.")
    if draft.waiting(sheet):
        return []
    scores = tuple(draft.hands[seat] if seat in sheet.playing else None for seat in range(len(sheet.names)))
    round_ = Round(scores=scores)
    if draft.knocker in sheet.playing:
        round_ = round_.changed(knocker=draft.knocker)
    rings = sheet.options.end == "time" and not sheet.timer.rang and not sheet.seconds_left(started, now)
    return [TimeUp(), round_] if rings else [round_]
