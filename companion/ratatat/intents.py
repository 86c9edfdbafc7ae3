"""Entering a round piece by piece. Whichever piece completes it also scores it."""

from typing import Literal

from companion.intents import Intent, Plan, Situation
from companion.ratatat.draft import Draft, as_draft, finished_round
from companion.ratatat.moves import PartHand
from companion.ratatat.state import Sheet
from companion.reading import Seat
from companion.refusal import TooLate
from companion.words import phrase


class HandTaken(TooLate):
    """Another phone entered this hand first."""


class EnterHand(Intent):
    do: Literal["hand"] = "hand"
    seat: Seat
    hand: PartHand
    over: PartHand = ()  # the hand as its sender knew it, so that no other is written over unasked

    def player(self, state: Sheet) -> int:
        return self.seat

    def plan(self, at: Situation[Sheet]) -> Plan:
        at.state.check_present(self.seat)
        draft = as_draft(at.draft)
        if draft.hand(self.seat) not in (self.hand, self.over):
            raise HandTaken(
                phrase(
                    "Another phone has just entered {name}'s hand. Your tap wasn't counted.",
                    name=at.state.names[self.seat],
                )
            )
        return _keep_or_score(draft.with_hand(self.seat, self.hand), at)


class Knock(Intent):
    do: Literal["knock"] = "knock"
    seat: Seat | None

    def player(self, state: Sheet) -> int | None:
        return self.seat

    def plan(self, at: Situation[Sheet]) -> Plan:
        if self.seat is not None:
            at.state.check_present(self.seat)
        return _keep_or_score(as_draft(at.draft).with_knocker(self.seat), at)


class ScoreRound(Intent):
    """For a draft that a correction, or an earlier version, left with nobody to wait for."""

    do: Literal["score"] = "score"

    def player(self, state: Sheet) -> None:
        return None

    def plan(self, at: Situation[Sheet]) -> Plan:
        return _keep_or_score(as_draft(at.draft), at)


def _keep_or_score(draft: Draft, at: Situation[Sheet]) -> Plan:
    return Plan(finished_round(draft, at.state, at.started, at.now), draft)


INTENTS = (EnterHand, Knock, ScoreRound)
