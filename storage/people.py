"""What is known about the players beyond their entries, so that edits can travel between phones."""

from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, ValidationError

from companion.reading import Id, Tolerant
from storage.clock import now

TRAITS = ("name", "colour", "drawing", "merged_into", "hidden")

_Edited = Annotated[list[tuple[Id, str, Annotated[int, Field(ge=1, lt=2**62)]]], Field(fail_fast=True)]
_Apart = Annotated[list[tuple[Id, Id]], Field(fail_fast=True)]


@cache
def _reader() -> TypeAdapter[tuple[_Edited, _Apart]]:
    return TypeAdapter(tuple[_Edited, _Apart])


class PlayerHistory:
    KEYS = frozenset({"edited", "apart"})

    def __init__(self) -> None:
        self.edited: dict[tuple[str, str], int] = {}  # by player and trait, in microseconds since 1970
        self.apart: set[tuple[str, str]] = set()  # namesakes who are two people

    @classmethod
    def read(cls, contents: Tolerant) -> Self:
        history = cls()
        with suppress(ValidationError):
            edited, apart = _reader().validate_python(
                [contents.later(key) or [] for key in ("edited", "apart")]
            )
            history.edited = {(person, trait): time for person, trait, time in edited}
            history.apart = set(apart)
        return history

    def written(self) -> dict[str, Any]:
        edited = [[*subject, time] for subject, time in sorted(self.edited.items())]
        lists = {"edited": edited, "apart": [list(pair) for pair in sorted(self.apart)]}
        return {key: entries for key, entries in lists.items() if entries}

    def note_edit(self, person: str, trait: str) -> None:
        # Later than the edit that it follows, even where this phone's clock is behind.
        time = int(now().timestamp() * 1_000_000)
        self.edited[person, trait] = max(time, self.edited.get((person, trait), 0) + 1)
