"""How long a game took."""

from datetime import timedelta
from itertools import pairwise
from typing import Any

from companion.match import Match

# A longer wait is a meal, a night, or a correction made afterwards.
LONGEST_WAIT = timedelta(minutes=45)


def minutes_played(match: Match[Any]) -> int | None:
    """From the start to the last move, less the breaks. None if the record doesn't say."""
    times = [move.at for move in match.moves if move.at]
    if not times:
        return None
    # A corrected move has the time of its correction, which may come after the end.
    times = [time for time in times if time <= times[-1]]
    if match.head.started and not match.head.is_undated:
        times.append(match.head.started)
    waits = [later - earlier for earlier, later in pairwise(sorted(times))]
    played = [wait for wait in waits if wait <= LONGEST_WAIT]
    return max(1, round(sum(played, timedelta()).total_seconds() / 60)) if played else None
