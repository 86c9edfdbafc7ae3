"""Carrying the moves of Rat-A-Tat Cat over a correction."""

from companion.game.carrying import Carrier
from companion.game.moves import Move, PlayOn
from companion.ratatat.moves import Round
from companion.ratatat.state import RatatatTable


class RatatatCarrier(Carrier[RatatatTable]):
    def counts(self, state: RatatatTable, move: Move) -> bool:
        return not (isinstance(move, Round) and state.played_out)

    def as_rule_change(self, state: RatatatTable, move: PlayOn, meant_for: RatatatTable) -> Move:
        # `play_on` restarts the clock, so its `limit` is extra minutes, while that of `rules` is a total.
        if state.timer.rang:
            return move
        if state.timed and meant_for.timer.rang and set(move.options or ()) == {"limit"}:
            in_all = state.limit + self.options_type.read(move.options).written()["limit"]
            move = move.changed(options={"limit": in_all})
        return super().as_rule_change(state, move, meant_for)
