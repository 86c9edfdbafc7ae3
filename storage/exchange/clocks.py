"""A timed game is sent with the seconds left on its clock, since two phones' clocks may disagree."""

import math
from contextlib import suppress
from datetime import timedelta
from typing import Any

from companion.game import Refused
from companion.match import Match
from companion.match.view import MatchView
from companion.reading import Malformed
from storage.clock import now
from storage.versions.forks import Forks

SECONDS_NOT_WORTH_A_MOVE = 10


def as_sent(match: MatchView[Any]) -> dict[str, Any]:
    record, head = match.written(), match.head
    reading = None if head.start_unknown else match.game.clock_reading(match.state, head.start, now())
    return record if reading is None else {"seconds_left": max(0, math.ceil(reading))} | record


def set_clock(match: Match[Any], forks: Forks) -> None:
    """Set an imported game's clock to the time that was left when it was sent, by adding a pause."""
    head, time = match.head, now()
    left: float | None = head.seconds_left
    if left is not None:
        match.note(seconds_left=None)
    elif head.updated and head.updated > time:  # no `seconds_left`, and this phone's clock is behind
        left = match.game.clock_reading(match.state, head.start, head.updated)
    reading = None if left is None else match.game.clock_reading(match.state, head.start, time)
    if left is None or reading is None or abs(max(0, reading) - max(0, left)) <= SECONDS_NOT_WORTH_A_MOVE:
        return
    with suppress(Malformed, Refused, OverflowError):  # the game is full, or the time is absurd
        times = (time + timedelta(seconds=reading - left), time)
        pause = zip(match.game.pause(match.state), times, strict=True)
        forks.play_aside(match, *(move.changed(at=at.replace(microsecond=0)) for move, at in pause))
