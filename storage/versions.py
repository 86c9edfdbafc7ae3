"""Weighing the versions of one game: which are outdated, and which of the rest counts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from itertools import permutations
from typing import Any

from companion.match import Match
from storage.lineage import Lineage, is_traced, seal_of

_NO_TIME = datetime.min.replace(tzinfo=UTC)


class Version:
    def __init__(self, match: Match[Any], stored: bool) -> None:
        self.stored = stored  # under its id, rather than on its way in
        self.outdated: list[Version] = []
        self.refresh(match)

    def refresh(self, match: Match[Any]) -> None:
        self.match = match
        self.lineage = Lineage.of(match)
        self.seal = seal_of(match)
        self.untraced = not is_traced(match)

    @property
    def passed_over(self) -> bool:
        return self.match.head.passed_over

    @property
    def time(self) -> datetime:
        return self.match.head.updated or _NO_TIME

    @property
    def revision(self) -> int:
        """Of the change that made it. An import may have raised the record's since."""
        return self.match.head.revision if self.lineage.revision is None else self.lineage.revision

    @property
    def rank(self) -> tuple[object, ...]:
        """Made only of what travels unchanged, so that every phone ranks alike."""
        return not self.passed_over, self.time, len(self.match.moves), self.seal, self.lineage.last

    def follows(self, other: Version) -> bool:
        return self.lineage.has_seen(other.lineage) and not other.lineage.has_seen(self.lineage)

    def starts_with(self, other: Version) -> bool:
        mine, theirs = self.match.course, other.match.course
        return len(mine) >= len(theirs) and mine[len(theirs) - 1] == theirs[-1]

    def absorb(self, other: Version) -> None:
        self.outdated += [other, *other.outdated]
        # An old file can be weighed again whenever it comes, and needn't leave a trace.
        if other.stored or not self.stored or len(other.lineage.seen) > 1:
            self.lineage = self.lineage.with_all_seen_by(other.lineage)


def weigh(versions: Iterable[Version]) -> list[Version]:
    """Those that no other outdates. The first counts; any more are a fork."""
    left = list(versions)
    while pair := _first(_descends, left) or _first(_carries_on, left):
        pair[0].absorb(pair[1])
        left.remove(pair[1])
    return sorted(left, key=_claim_to_count, reverse=True)


def _claim_to_count(version: Version) -> tuple[object, ...]:
    """Whoever threw one side of a fork out hadn't seen the other, which therefore counts."""
    return not version.passed_over, not version.match.head.thrown_out, version.rank


def _first(
    outdates: Callable[[Version, Version], bool], versions: list[Version]
) -> tuple[Version, Version] | None:
    return next((pair for pair in permutations(versions, 2) if outdates(*pair)), None)


def _descends(one: Version, other: Version) -> bool:
    if one.match.course[0] != other.match.course[0] or not one.lineage.has_seen(other.lineage):
        return False
    same = one.seal == other.seal and (one.time, one.stored) >= (other.time, other.stored)
    return same or one.follows(other)


def _carries_on(one: Version, other: Version) -> bool:
    """Whether nothing of `other` is lost if `one` takes its place, though it doesn't descend from it."""
    mine, theirs = one.match.head, other.match.head
    if one.match.course[0] != other.match.course[0]:
        return False
    # As when a game is handed over, and the phone that it came from puts it aside.
    if other.lineage.resting_on and one.lineage.has_the_substance_of(other.lineage):
        return one.rank > other.rank or not other.lineage.has_the_substance_of(one.lineage)
    if one.lineage.resting_on and other.lineage.has_the_substance_of(one.lineage):
        return False
    marks = {(head.note, head.played_at, head.thrown_out) for head in (mine, theirs)}
    if (one.passed_over or other.passed_over) and len(marks) > 1:
        return False  # someone chose between them, and another phone may have chosen otherwise
    if theirs.note not in ("", mine.note) or theirs.played_at not in (None, mine.played_at):
        return False
    traced = not (one.untraced or other.untraced)
    if one.match.course[-1] == other.match.course[-1]:
        loses = _latecomers(one) != _latecomers(other) or other.match.draft not in (None, one.match.draft)
        return not (traced and loses) and _ahead_of_its_twin(one, other)
    if traced or (one.stored and other.stored) or one.passed_over:
        return False
    if one.starts_with(other):
        return not _was_undone_to(other, one)
    return other.starts_with(one) and _was_undone_to(one, other)


def _ahead_of_its_twin(one: Version, other: Version) -> bool:
    """With the same moves there is nothing to choose, and the later marks hold."""
    if one.passed_over != other.passed_over:
        return one.rank > other.rank
    if one.time == other.time and (one.untraced or other.untraced):
        claims = [(each.revision, each.untraced, each.seal) for each in (one, other)]
        return claims[0] > claims[1] if one.seal != other.seal else one.stored >= other.stored
    return one.rank > other.rank


def _was_undone_to(shorter: Version, longer: Version) -> bool:
    dated = shorter.match.head.updated and longer.match.head.updated
    # Deleting raises the revision too, and mustn't pass for an Undo of moves that it never saw.
    kept = longer.match.head.thrown_out or not shorter.match.head.thrown_out
    return bool(dated) and kept and shorter.time > longer.time and shorter.revision > longer.revision


def _latecomers(version: Version) -> list[str]:
    match = version.match
    return [person.id for _, person in match.seats[len(match.head.players) :] if person]
