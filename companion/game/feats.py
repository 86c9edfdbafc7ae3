"""What the record book takes from a game: its feats, and the awards that they earn."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from companion.game.state import S, Step


class Prize(NamedTuple):
    feat: str  # a name ending in `_`, such as "hits_", sums all feats with that prefix
    drawing: str
    for_the_best: str  # the award's name for whoever did best that evening
    for_any: str  # its name for anyone else who achieved the feat
    told: Callable[[int], str]
    everyone_has_one: bool = False  # true of a lowest hand, say, so only the best is worth much


def _every_seat(steps: Iterable[Step[S]], state: S) -> Collection[int]:
    return range(len(state.names))


@dataclass(frozen=True)
class Feats(Generic[S]):
    done_in: Callable[[Iterable[Step[S]]], Iterable[tuple[int, str, int]]]  # each is (seat, feat, amount)
    prizes: tuple[Prize, ...]
    # The seats whose final score can stand as a personal best.
    whole_scores: Callable[[Iterable[Step[S]], S], Collection[int]] = _every_seat
