"""What a version of a game descends from, which tells an older one from a newer one and from a fork.

It is a version vector. Whoever changes a game counts their changes under a random tag, and a version
holds the counts that it has seen. No clock is involved.
"""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from companion.course import digest
from companion.match import Match

# Forgetting the oldest can only make an old version look like a fork.
MOST_TAGS = 200

Tag = Annotated[str, Field(max_length=16)]


class _Written(BaseModel):
    model_config = ConfigDict(defer_build=True, strict=True)

    seen: dict[Tag, Annotated[int, Field(ge=1, lt=2**52)]]
    last: Tag
    seal: str


def seal_of(match: Match[Any]) -> str:
    """All that one version can differ in from another, but for its time and its players' names."""
    head, draft = match.head, match.draft.written() if match.draft and not match.draft.is_empty else None
    marks = [head.status, head.deleted, head.is_passed_over, head.remark, head.redated, draft]
    return digest(match.course[-1], marks)[:12]


def own_tag(match: Match[Any]) -> str:
    """What stands for a version that came with no lineage. It is the same on every phone."""
    head = match.head
    return digest(seal_of(match), [None if head.is_undated else head.started, head.updated])[:10]


@dataclass(frozen=True)
class Lineage:
    seen: dict[str, int]
    last: str  # the tag of the change that made this version

    @staticmethod
    def of(match: Match[Any]) -> Lineage:
        """An earlier release or an editor changes a record and leaves its lineage, which breaks the seal."""
        if isinstance(given := match.head.later("lineage"), dict):
            with suppress(ValidationError):
                written = _Written.model_validate(given)
                if written.last in written.seen and written.seal == seal_of(match):
                    return Lineage(written.seen, written.last)
        tag = own_tag(match)
        return Lineage({tag: 1}, tag)

    def has_seen(self, other: Lineage) -> bool:
        return self.seen.get(other.last, 0) >= other.seen[other.last]

    def with_all_seen_by(self, other: Lineage) -> Lineage:
        counts = {tag: max(count, other.seen.get(tag, 0)) for tag, count in self.seen.items()}
        return Lineage(other.seen | counts, self.last)

    def write_into(self, match: Match[Any]) -> None:
        if self.seen == {own_tag(match): 1}:
            match.note(lineage=None)
            return
        earlier = [tag for tag in self.seen if tag != self.last][1 - MOST_TAGS :]
        seen = {tag: self.seen[tag] for tag in (*earlier, self.last)}
        match.note(lineage={"seen": seen, "last": self.last, "seal": seal_of(match)})


class Tagger:
    """Counts one process's changes. Tags aren't saved, so a copied data folder can't use one twice."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def after(self, before: Lineage) -> Lineage:
        # A tag goes on only from its own latest change, and so never into two sides of a fork.
        ours = (tag for tag, count in before.seen.items() if self._counts.get(tag) == count)
        tag = next(ours, None) or secrets.token_hex(5)
        self._counts[tag] = before.seen.get(tag, 0) + 1
        return Lineage(before.seen | {tag: self._counts[tag]}, tag)
