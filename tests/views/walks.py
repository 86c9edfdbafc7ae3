"""How far the seeded tests wander. `make quick` takes a share of each walk, and `make test` all of it."""

import os

SHARE = float(os.environ.get("WALK_SHARE", "1"))


def steps(whole):
    return max(1, round(whole * SHARE))
