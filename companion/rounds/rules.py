"""The rules that every game of rounds has in common."""

from collections.abc import Hashable
from dataclasses import replace

from companion.game.rules import Game
from companion.rounds.table import R


class RoundGame(Game[R]):
    def forget_last_move(self, state: R) -> R:
        return replace(state, scored=()) if state.scored else state

    def waiting_for(self, state: R) -> Hashable:
        return state.rounds

    def scores(self, state: R) -> tuple[int, ...]:
        return state.totals
