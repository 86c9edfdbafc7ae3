"""What a full record book and a long game cost."""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from storage.reader import read_parcel
from tests.bench.stage import GAMES, start_warm, timed_tap
from tests.bench.tables import ENDLESS, RICHES, spots_in, table
from tests.companion.random_play import random_game

VISITS = 7
IMPORTED = 3000
# Each tap, and the page that it opens. A move comes first, since it outdates what was added up.
ROUND_TRIP = (
    ("Resume Rats to Riches", None),
    ("Next turn", None),
    ("Back", "Home"),
    ("Records", "the record book"),
    ("Players", "the players"),
    ("Tables", "the tables"),
    ("Games", None),
    (re.compile("^The evening of"), "an evening"),
    ("Back", None),
    ("Back", None),
)


def record_book(stage, mode):
    with ExitStack() as open_now:
        phones = []
        for data in (table(stage, RICHES, 4, stored) for stored in (10_000, 100)):
            spots = spots_in(stage, data, *(name for name, _ in ROUND_TRIP * 2), route="")
            page, url = open_now.enter_context(stage.running(mode, data))
            start_warm(page, url, mode)
            # The first move makes the game one of tonight's, which can move the buttons.
            phones.append((page, spots + spots[len(ROUND_TRIP) :] * (VISITS - 2)))
        times = [
            [timed_tap(page, spots[tap])[1] for page, spots in phones]
            for tap in range(VISITS * len(ROUND_TRIP))
        ]
    for tap, (_, opened) in enumerate(ROUND_TRIP):
        if opened:
            full, few = zip(*times[tap :: len(ROUND_TRIP)], strict=True)
            yield f"{opened}, 10,000 games against 100", *map(statistics.median, (full, few)), "ms", 2
            yield f"{opened}, the first time", full[0], few[0], "ms", None


def importing(stage, mode):
    def seconds(*arguments):
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "views.launch.cli", *arguments], check=True, capture_output=True
        )
        return time.perf_counter() - began

    played = [random_game(GAMES[n % len(GAMES)], n, 60) for n in range(IMPORTED)]
    for kind, games in (
        ("with ids", [game | {"id": f"g{n}"} for n, game in enumerate(played)]),
        ("without", [game | {"started": "2026-03-01"} for game in played]),
    ):
        with tempfile.TemporaryDirectory() as scratch:
            backup, *files = (Path(scratch, f"{n}.json") for n in range(IMPORTED + 1))
            for file, content in zip((backup, *files), ({"games": games}, *games), strict=True):
                file.write_text(json.dumps(content))
            runs = [
                (seconds("import", backup, "--data", Path(scratch, f"data{run}")), seconds("replay", *files))
                for run in range(3)
            ]
        medians = map(statistics.median, zip(*runs, strict=True))
        yield f"importing 3,000 games {kind}, against replaying them", *medians, "s", 2


def replay(stage, mode):
    def once(file):
        began = time.process_time()
        read_parcel("game", file)
        return (time.process_time() - began) * 1000

    for name, option in zip(GAMES, ("limit", "posts", "target"), strict=True):
        game = random_game(name, 1, 20_000, options={option: ENDLESS})
        assert len(game["moves"]) == 20_000
        long, short = (
            json.dumps(game | {"moves": game["moves"][:moves]}).encode() for moves in (20_000, 2000)
        )
        # Ten short replays against one long, so that both see the same stretch of the machine's time.
        runs = [(once(long), statistics.mean(once(short) for _ in range(10))) for _ in range(5)]
        yield (
            f"20,000 moves of {name}, against 2,000",
            *map(statistics.median, zip(*runs, strict=True)),
            "ms",
            12,
        )
