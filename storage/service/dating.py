"""A game's day changes only if the table gives one, or it is first finished on a later evening."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple, Self

from companion.book.duration import BETWEEN_EVENINGS, sittings
from companion.book.evenings import Evenings, Period
from companion.book.stats import Summary, next_order
from companion.game import Refused
from companion.game.moves import Move, PlayOn
from companion.match import Match
from companion.record.model import Dating, Record, falls_on
from companion.words import phrase
from storage.clock import now, today


def dating_on(day: date, head: Record, summaries: Sequence[Summary]) -> Dating:
    """The dating for a game given a day. When it was typed in means nothing, so it goes last that day."""
    latest_day = today()
    if day > latest_day:
        raise Refused(phrase("That day hasn't come yet."))
    if head.start and not head.start_unknown and head.start.astimezone().date() == day:
        return Dating(day, head.start, head.order)
    evenings = Evenings([one for one in summaries if one.id != head.id], {}).within(
        Period(*day.timetuple()[:3])
    )
    moments = [datetime.fromtimestamp(at, UTC) for one in evenings[-1:] for at in (one.ended, one.began)]
    otherwise = now() if day == latest_day else datetime.combine(day, time(12)).astimezone(UTC)
    return Dating(day, next((at for at in moments if falls_on(day, at)), otherwise), next_order(summaries))


class Ending(NamedTuple):
    """A finished game's last move, whether the game had any play, and its dating."""

    move: Move
    counted: bool
    dating: Dating

    @classmethod
    def of(cls, match: Match[Any]) -> Self | None:
        return cls(match.moves[-1], match.has_play, match.head.dating) if match.moves and match.over else None


def note_reopening(match: Match[Any], ending: Ending) -> None:
    """Mark a reopened game as `finished`, so that finishing it again keeps its day.

    The moves alone can't tell a last round played days later from one that was only entered again.
    """
    move = ending.move
    a_slip = not match.game.is_play(move) and move.at and now() - move.at < BETWEEN_EVENINGS
    if ending.counted and not a_slip and ending.dating == match.head.dating:
        match.note(finished=True)


def note_finishing(match: Match[Any]) -> None:
    head = match.head
    if (
        head.played_at
        or head.finished
        or not head.start
        or any(isinstance(one, PlayOn) for one in match.moves)
    ):
        return
    played = [move.at for move in match.moves if move.at and match.game.is_play(move)]
    # Moves stamped by a slow clock sort before the start, so they never form the last sitting.
    last = sittings([head.start, *played])[-1]
    # An undated game's start is the time of its import.
    played_here = head.start_unknown and any(at >= head.start.replace(microsecond=0) for at in played)
    if last.began > head.start or played_here:
        day = last.began.astimezone().date()
        match.note(day=max(day, head.day or day), played_at=last.began)
