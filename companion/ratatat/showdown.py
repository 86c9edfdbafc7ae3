"""The hands of a round side by side: who won it, how the knock went, and what each player scores."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.ratatat.moves import RatatatOptions, Round, worth


class Showdown(NamedTuple):
    hands: Mapping[int, int]  # by seat, the hands that count and aren't missing
    knocker: int | None = None
    for_the_knock: int = 0  # what a house rule adds to the knocker's hand, or takes from it

    @property
    def winners(self) -> list[int]:
        lowest = min(self.hands.values(), default=0)
        return [seat for seat, hand in self.hands.items() if hand == lowest]

    @property
    def paid_off(self) -> bool:
        return self.knocker in self.winners

    def points(self, seat: int) -> int:
        return self.hands.get(seat, 0) + (self.for_the_knock if seat == self.knocker else 0)


def showdown(move: Round, playing: Sequence[int], options: RatatatOptions) -> Showdown:
    hands = {seat: worth(hand) for seat in playing if (hand := move.scores[seat]) is not None}
    if move.knocker not in hands:
        return Showdown(hands)
    shown, bonus = Showdown(hands, move.knocker), min(options.knock_bonus, hands[move.knocker])
    return shown._replace(for_the_knock=-bonus if shown.paid_off else options.knock_penalty)
