"""A change to a game's moves or its draft, which is what Undo and Redo are made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pydantic_core import to_jsonable_python

from companion.game.draft import BaseDraft
from companion.game.moves import Author, Join, Move
from companion.record.model import Dating


@dataclass(frozen=True)
class Edit:
    """Replace the `drop` moves from `at` on with `put`. The reverse of an edit is an edit too."""

    at: int
    drop: int
    put: tuple[Move, ...] = ()
    draft: BaseDraft | None = None  # what the draft becomes; None leaves it as it is
    by: Author | None = None  # the author of a correction or a draft's piece, which no move records
    dating: Dating | None = None  # what the game's date becomes; None leaves it as it is

    @property
    def changes_moves(self) -> bool:
        return bool(self.drop or self.put)

    def written(self) -> dict[str, Any]:
        written: dict[str, Any] = {
            "at": self.at,
            "drop": self.drop,
            "put": [move.written() for move in self.put],
        }
        if self.draft:
            written["draft"] = self.draft.written()
        if self.dating:
            written["dating"] = to_jsonable_python(self.dating)
        return written | {"by": list(self.by)} if self.by else written


def edit_between(old: Sequence[Move], new: Sequence[Move]) -> Edit:
    """The edit that turns `old` into `new`, leaving their common start and end alone."""
    shortest = min(len(old), len(new))
    start = next((i for i in range(shortest) if new[i] != old[i]), shortest)
    tail = next((i for i in range(shortest - start) if new[~i] != old[~i]), shortest - start)
    return Edit(start, len(old) - tail - start, tuple(new[start : len(new) - tail]))


def joins_kept(old: Sequence[Move], new: Sequence[Move]) -> list[int | None]:
    """For each join among the new moves, which of the old joins it is or replaces, counted from 0."""
    before, after = ([move for move in moves if isinstance(move, Join)] for moves in (old, new))
    numbers = {id(join): number for number, join in enumerate(before)}
    staying = set(map(id, after))
    replaced = (number for number, join in enumerate(before) if id(join) not in staying)
    return [numbers[id(join)] if id(join) in numbers else next(replaced, None) for join in after]


def rebased(base: Sequence[Move], proposal: Sequence[Move], now: Sequence[Move]) -> list[Move] | None:
    """Redo a correction of `base` on the present moves, `now`. None if the two changes overlap."""
    theirs = edit_between(base, now)
    start, end = theirs.at, theirs.at + theirs.drop
    gone, known = set(map(id, base[start:end])), set(map(id, base))
    if not gone <= set(map(id, proposal)):
        return None
    if any(id(before) in gone and id(move) not in known for before, move in pairwise(proposal)):
        return None  # a new move was to follow a move that is gone
    # Moves are compared by identity, and reloading another process's save makes new objects.
    twins = dict(
        zip(
            map(id, [*base[:start], *base[end:]]),
            [*now[:start], *now[start + len(theirs.put) :]],
            strict=True,
        )
    )
    onward = set(map(id, base[start:]))
    cut = next((position for position, move in enumerate(proposal) if id(move) in onward), len(proposal))
    earlier, later = (
        [twins.get(id(move), move) for move in part if id(move) not in gone]
        for part in (proposal[:cut], proposal[cut:])
    )
    return [*earlier, *theirs.put, *later]
