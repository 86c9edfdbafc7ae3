"""How far the seeded tests wander. `make quick` takes a share of the steps and seeds, `make test` all."""

import os

SHARE = float(os.environ.get("WALK_SHARE", "1"))


def steps(whole):
    return max(1, round(whole * SHARE))
