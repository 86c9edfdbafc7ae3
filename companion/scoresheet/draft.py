"""A round that is half entered, and its pieces. A hand is a score, or None for someone who sat it out."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, Self

from pydantic import Field

from companion.moves import Move
from companion.reading import Seat, Signed
from companion.refusal import Refused
from companion.rounds import NOT_IN, BaseEnterHand, RoundDraft, RoundPiece, RoundTable, ScoreRound
from companion.scoresheet.moves import Round
from companion.scoresheet.state import Scores
from companion.words import phrase


class Draft(RoundDraft):
    hands: dict[Seat, Signed | None] = Field(default_factory=dict)

    @classmethod
    def of_round(cls, move: Round, before: Scores) -> Self:
        return cls(hands={seat: move.scores[seat] for seat in before.seats_in(move)})

    def as_moves(
        self, scores: tuple[Any, ...], state: Scores, started: datetime | None, now: datetime | None
    ) -> list[Move]:
        return [Round(scores=scores)]

    def tell(self, earlier: Self, names: Sequence[str]) -> str:
        seat = next((seat for seat in range(len(names)) if self.hand(seat) != earlier.hand(seat)), None)
        if seat is None or not self.has(seat):
            return phrase("A score was rubbed out")
        if self.hand(seat) is None:
            return phrase("{name} sat this round out", name=names[seat])
        return phrase("{name}'s score of {points}", name=names[seat], points=self.hand(seat))


class EnterScore(BaseEnterHand):
    hand: Signed | None
    over: Signed | tuple[()] | None = NOT_IN

    def added_to(self, draft: RoundDraft, state: RoundTable) -> RoundDraft:
        draft = super().added_to(draft, state)
        if all(draft.hand(seat) is None for seat in state.playing):
            raise Refused(phrase("Everyone else sat this round out, so this player needs a score."))
        return draft


class ZeroForTheRest(RoundPiece):
    do: Literal["zeros"] = "zeros"

    def added_to(self, draft: Draft, state: Scores) -> Draft:
        return draft.with_hands(draft.hands | dict.fromkeys(draft.waiting(state), 0))


INTENTS = (EnterScore, ZeroForTheRest, ScoreRound)
