"""Where tiles go so that the turn runs clockwise: in a grid, or each along its player's edge."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from views.widgets.basics.metrics import GAP

NEAR, LEFT, FAR, RIGHT = range(4)  # each value is also the quarter turns that make a tile face that edge
# Players at each edge, by player count. It ignores the screen's size, so no tile changes sides in mid-game.
AT_EACH_EDGE = {
    1: (1, 0, 0, 0),
    2: (1, 0, 1, 0),
    3: (1, 1, 0, 1),
    4: (1, 1, 1, 1),
    5: (2, 1, 1, 1),
    6: (2, 1, 2, 1),
    7: (2, 2, 1, 2),
    8: (2, 2, 2, 2),
}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    edge: int = NEAR

    @property
    def as_seen(self) -> tuple[float, float]:
        """The box's width and height as the player at its edge sees them."""
        return (self.height, self.width) if self.edge % 2 else (self.width, self.height)


class Ring(NamedTuple):
    seats: tuple[Box, ...]
    middle: Box


def clockwise_rows(count: int, across: int) -> list[list[int]]:
    """Rows of tile indexes that run clockwise: 6 tiles, 2 across, give [[0, 1], [5, 2], [4, 3]]."""
    down = math.ceil(count / across)
    if across == 1 or down == 1:
        return [list(range(start, start + across)) for start in range(0, count, across)]
    between = down - 2
    last = count - between - 1
    sides = ([count - 1 - row, across + row] for row in range(between))
    return [list(range(across)), *sides, list(range(last, across + between - 1, -1))]


def edge_of(index: int, count: int) -> int:
    return [edge for edge, seated in enumerate(AT_EACH_EDGE[count]) for _ in range(seated)][index]


@lru_cache(maxsize=32)
def ring(count: int, width: float, height: float) -> Ring:
    """Try several layouts round the edges, and return the one whose most cramped tile has the most room."""

    def roominess(candidate: Ring) -> list[float]:
        return sorted(min(wide / 140, high / 96) for wide, high in (box.as_seen for box in candidate.seats))

    return max(_rings(AT_EACH_EDGE[count], width, height), key=roominess)


def _rings(seated: tuple[int, ...], width: float, height: float) -> Iterator[Ring]:
    hole = max(78, min(width, height) * 0.24)
    shares = (0.7, 0.8, 0.9, 1)
    for across, down in product(shares, shares):
        side = (width - hole) / 2 * across
        end = (height - hole * (1 if seated[LEFT] else 0.6)) / (2 if seated[FAR] else 2.4) * down
        depths = [(side if edge % 2 else end) * bool(seated[edge]) for edge in range(4)]
        # Whether the near and far rows reach into the corner at their start, and at their end.
        for corners in ((True, True), (False, False), (True, False)):
            yield _ring(seated, width, height, depths, corners)


def _ring(
    seated: tuple[int, ...], width: float, height: float, depths: list[float], corners: tuple[bool, bool]
) -> Ring:
    """`depths` is how far each edge's tiles reach inwards, including the gap to the middle."""
    seats = []
    for edge, count in enumerate(seated):
        owns_start, owns_end = (not corners[1], not corners[0]) if edge % 2 else corners
        start = 0 if owns_start else depths[edge - 1]
        end = (height if edge % 2 else width) - (0 if owns_end else depths[(edge + 1) % 4])
        for index in range(count):
            length, depth = (end - start + GAP) / count - GAP, depths[edge] - GAP
            at = start + index * (length + GAP)
            seats.append(
                (
                    Box(width - at - length, height - depth, length, depth, NEAR),
                    Box(0, height - at - length, depth, length, LEFT),
                    Box(at, 0, length, depth, FAR),
                    Box(width - depth, at, depth, length, RIGHT),
                )[edge]
            )
    inside = width - depths[LEFT] - depths[RIGHT], height - depths[NEAR] - depths[FAR]
    return Ring(tuple(seats), Box(depths[LEFT], depths[FAR], *inside))
