"""A collection that may grow with every move without making a replay quadratic."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")

LONGEST_RUN = 256


@dataclass(frozen=True, eq=False)
class SortedBag(Generic[T]):
    """Sorted by `key`, and immutable.

    The state after every move is kept, so a plain tuple would be stored again in full for each.
    A bag is cut into runs, and shares all but one of them with the bag that it was made from.
    """

    key: Callable[[T], Any]
    runs: tuple[tuple[T, ...], ...] = ()

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self.runs)

    def __bool__(self) -> bool:
        return bool(self.runs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SortedBag) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def onward(self, item: T) -> Iterator[T]:
        """The items from `item` onward, or from where it would be."""
        for run in self.runs[self._run_of(item) :]:
            yield from run[bisect_left(run, self.key(item), key=self.key) :]

    def plus(self, item: T) -> Self:
        index = self._run_of(item)
        run = list(self.runs[index] if self.runs else ())
        insort(run, item, key=self.key)
        cut = len(run) // 2 if len(run) > LONGEST_RUN else 0
        return self._with_runs(index, run[:cut], run[cut:])

    def minus(self, item: T) -> Self:
        index = self._run_of(item)
        run = list(self.runs[index])
        run.remove(item)
        return self._with_runs(index, run)

    def _run_of(self, item: T) -> int:
        index = bisect_left(self.runs, self.key(item), key=lambda run: self.key(run[-1]))
        return min(index, max(0, len(self.runs) - 1))

    def _with_runs(self, index: int, *runs: list[T]) -> Self:
        new = tuple(tuple(run) for run in runs if run)
        return replace(self, runs=self.runs[:index] + new + self.runs[index + 1 :])
