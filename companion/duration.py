"""How long a game took, and at which sitting it was played."""

from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from companion.match import Match

# A longer wait is a meal, a night, or a correction made afterwards.
LONGEST_WAIT = timedelta(minutes=45)
BETWEEN_EVENINGS = timedelta(hours=4)


def minutes_played(match: Match[Any]) -> int | None:
    """From the start to the last move, less the breaks. None if the record doesn't say."""
    times = [move.at for move in match.moves if move.at]
    if not times:
        return None
    # In early records a corrected move has the time of its correction, which may come after the end.
    times = [time for time in times if time <= times[-1]]
    if match.head.started and not match.head.is_undated:
        times.append(match.head.started)
    waits = [later - earlier for earlier, later in pairwise(sorted(times))]
    played = [wait for wait in waits if wait <= LONGEST_WAIT]
    return max(1, round(sum(played, timedelta()).total_seconds() / 60)) if played else None


def sitting_of(match: Match[Any]) -> tuple[datetime, datetime] | None:
    """The first and last moments of the sitting that a game counts for. None if the record has no date.

    That is its first, unless it was taken up again. One late move is more likely a mistake put right.
    """
    head = match.head
    moments = [(move.at, match.game.is_play(move)) for move in match.moves if move.at]
    start = None if head.is_undated else head.started
    sittings: list[list[tuple[datetime, bool]]] = []
    for moment in sorted([*moments, (start, False)] if start else moments):
        if not sittings or moment[0] - sittings[-1][-1][0] >= BETWEEN_EVENINGS:
            sittings.append([])
        sittings[-1].append(moment)
    played = [sitting for sitting in sittings if sum(is_play for _, is_play in sitting) > 1]
    chosen = played[-1] if played else sittings[0] if start else []
    if head.redated:
        chosen = next((one for one in sittings if one[0][0] == head.redated), chosen)
        return head.redated, head.redated + (chosen[-1][0] - chosen[0][0] if chosen else timedelta())
    return (chosen[0][0], chosen[-1][0]) if chosen else None
