"""The taps that enter a round of Rat-A-Tat Cat, piece by piece."""

from typing import Literal

from companion.ratatat.draft import Draft
from companion.ratatat.moves import PartHand
from companion.ratatat.state import RatatatTable
from companion.reading import Seat
from companion.rounds.table import NOT_IN, BaseEnterHand, RoundPiece, ScoreRound


class EnterHand(BaseEnterHand):
    hand: PartHand
    over: PartHand = NOT_IN


class Knock(RoundPiece):
    do: Literal["knock"] = "knock"
    seat: Seat | None

    def added_to(self, draft: Draft, state: RatatatTable) -> Draft:
        return draft.with_knocker(self.seat)


INTENTS = (EnterHand, Knock, ScoreRound)
