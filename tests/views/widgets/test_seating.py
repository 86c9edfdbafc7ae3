import math
from itertools import combinations, pairwise

import pytest

from views.widgets.basics.metrics import TOUCH
from views.widgets.tiles.seating import FAR, LEFT, NEAR, RIGHT, clockwise_rows, ring

FIELDS = [(344, 300), (374, 500), (300, 290), (620, 700), (750, 640)]


def laps(points):
    """How many times the path goes clockwise round its middle. Infinite if it ever turns back."""
    x, y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    angles = [math.atan2(down - y, across - x) for across, down in points]
    steps = [(later - earlier) % math.tau for earlier, later in pairwise([*angles, angles[0]])]
    return sum(steps) / math.tau if max(steps) <= math.pi + 1e-9 else math.inf


@pytest.mark.parametrize("count", range(3, 9))
@pytest.mark.parametrize("across", [2, 3, 4])
def test_a_grid_has_each_tile_once_and_runs_clockwise(count, across):
    if across >= count:
        across = count - 1
    rows = clockwise_rows(count, across)
    at = {tile: (x - len(row) / 2, y) for y, row in enumerate(rows) for x, tile in enumerate(row)}
    assert sorted(tile for row in rows for tile in row) == list(range(count))
    assert max(map(len, rows)) <= across
    assert laps([at[tile] for tile in range(count)]) == pytest.approx(1)


@pytest.mark.parametrize("count", range(2, 9))
@pytest.mark.parametrize(("width", "height"), FIELDS)
def test_face_to_face_runs_clockwise_with_each_tile_at_its_own_edge(count, width, height):
    seats, middle = ring(count, width, height)
    assert laps([(box.left + box.width / 2, box.top + box.height / 2) for box in seats]) == pytest.approx(1)
    for box in seats:
        right, bottom = width - box.left - box.width, height - box.top - box.height
        margins = {NEAR: bottom, LEFT: box.left, FAR: box.top, RIGHT: right}
        assert margins[box.edge] == pytest.approx(0, abs=1e-6) and min(margins.values()) > -1e-6
        assert min(box.width, box.height) >= TOUCH
    for one, other in combinations((*seats, middle), 2):
        across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
        down = min(one.top + one.height, other.top + other.height) - max(one.top, other.top)
        assert min(across, down) <= 1e-6
