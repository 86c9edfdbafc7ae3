"""Carrying the moves of the score sheet over a correction."""

from companion.game.carrying import Carrier
from companion.game.moves import Move
from companion.scoresheet.moves import Add
from companion.scoresheet.state import Scores


class ScoreSheetCarrier(Carrier[Scores]):
    def respelt(self, state: Scores, move: Move, meant_for: Scores) -> Move:
        """A latecomer who started on the highest total still does if a correction changes that total."""
        if isinstance(move, Add) and move.on_joining and move.points == meant_for.behind(move.seat):
            points = state.behind(move.seat)
            return move if points == move.points else move.changed(points=points)
        return super().respelt(state, move, meant_for)
