"""Keeping a game in the right evening when it is finished, or reopened, long after it began.

The moves alone can't tell a last round that was played days later from one that was entered again.
"""

from typing import Any

from companion.duration import BETWEEN_EVENINGS, sitting_of
from companion.match import Match
from storage.clock import now


def date_before_reopening(match: Match[Any]) -> str | None:
    """What `played_at` must be for a game that ended on an earlier evening to stay there."""
    sitting = sitting_of(match) if match.over and not match.head.redated else None
    return sitting[0].isoformat() if sitting and now() - sitting[1] >= BETWEEN_EVENINGS else None


def date_on_finishing(match: Match[Any]) -> str | None:
    """For a game that has just been played to its end, if that wasn't on the evening when it began."""
    head, last = match.head, match.moves[-1]
    if head.redated or head.is_undated or not (head.started and last.at and (sitting := sitting_of(match))):
        return None
    began = last.at if match.game.is_play(last) and last.at > sitting[1] else sitting[0]
    return began.isoformat() if began - head.started >= BETWEEN_EVENINGS else None
