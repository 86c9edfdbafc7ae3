"""The figures of docs/performance.md. Each is (name, ours, what it is set against, unit, target ratio)."""

import gzip
import json
import re
import statistics
import subprocess
import time
from contextlib import ExitStack
from functools import cache
from itertools import cycle

from websockets.sync.client import connect

from storage.folder import Folder
from storage.library import Library
from storage.reader import read_parcel
from tests.bench.stage import GAMES, HERE, come_to_rest, data_folder, rehearse, show, timed_tap
from tests.bench.wire import WirePhone
from tests.browser.driver import PHONE
from tests.browser.tables import PLAIN_NAMES, record
from tests.companion.random_play import random_game

MODES = ("served", "site")
TAPS = 42
STARTS = 3
ENDLESS = 1_000_000
CHEESES = ["Buy red cheese", "Buy blue cheese", "Buy green cheese", *["Undo"] * 3]
MELEE = [
    {"do": "attack", "by": 0, "target": 1, "kind": "melee"},
    *[{"do": "roll", "face": 3}] * 2,
    {"do": "stand"},
]
# For each game: its most players, options that never end it, some moves, and a round of taps that can repeat.
TABLES = {
    "rat-a-tat-cat": (
        6,
        {"limit": ENDLESS},
        [{"do": "round", "scores": [1, 0, 1, 0, 1, 0]}],
        [re.compile("^Score round"), *"714253"],
    ),
    "fight-right-meow": (
        8,
        {"posts": 900},
        MELEE,
        ["Patch", "Melee", "Nibbles", "Real die 4", "Real die 2", "Nibbles is hit"],
    ),
    "rats-to-riches": (
        5,
        {"target": ENDLESS},
        [{"do": "cheese", "colours": ["red"]}, {"do": "next"}],
        ["Buy red cheese", "Buy blue cheese", "Next turn"],
    ),
}


@cache
def table(stage, game, moves=4, stored=0, use=""):
    players, options, some, _ = TABLES[game]
    stamp = {"id": "0123abcd", "at": "2026-01-01T12:00:00Z"}
    played = [move | stamp for move in some * (moves // len(some))]
    path = data_folder(
        stage.scratch / f"{game}-{moves}-{stored}{use}",
        [record("g", game, PLAIN_NAMES[:players], options, played)],
        stored,
    )
    library = Library(Folder(path))
    library.household.set(real_dice=True, current_game="g")
    library.save()
    return path


def tap_times(stage, mode, tables):
    """Each table's median, 95th percentile and median answer. They take turns, to cancel drift."""
    with ExitStack() as open_now:
        rounds = []
        for data, names in tables:
            page, url = open_now.enter_context(stage.running(mode, data))
            url += "#/game/g" if data else ""
            spots = rehearse(page, url, names)
            come_to_rest(page, mode)
            show(page, url)
            come_to_rest(page, mode)
            rounds.append((page, cycle(spots)))
        # The first few load drawings and sounds.
        times = [[timed_tap(page, next(spots)) for page, spots in rounds] for _ in range(7 + TAPS)][7:]
    columns = [tuple(zip(*column, strict=True)) for column in zip(*times, strict=True)]
    return [
        (
            statistics.median(drawn),
            statistics.quantiles(drawn, n=20, method="inclusive")[-1],
            statistics.median(answered),
        )
        for answered, drawn in columns
    ]


def taps(stage, modes):
    riches = GAMES[2]
    tables = [(None, ["Tap"]), *((table(stage, game), TABLES[game][3]) for game in GAMES)]
    tables += [(table(stage, riches, *size), TABLES[riches][3]) for size in ((2000, 0), (4, 10_000))]
    for mode in modes:
        bare, *games, long, crowded = tap_times(stage, mode, tables)
        for game, ours in zip(GAMES, games, strict=True):
            yield f"{mode}: tap in {game}, median", ours[0], bare[0], "ms", 1.5
            yield f"{mode}: tap in {game}, 95th percentile", ours[1], bare[1], "ms", 2.5
            yield f"{mode}: tap in {game}, until Python has answered", ours[2], bare[2], "ms", None
        yield f"{mode}: tap at move 2,000", long[0], games[2][0], "ms", 1.2
        yield f"{mode}: tap with 10,000 games stored", crowded[0], games[2][0], "ms", 1.2


def quick_taps(stage, modes):
    for mode in modes:
        with stage.running(mode, table(stage, "rats-to-riches", use=f"-quick-{mode}")) as (page, url):
            spots = rehearse(page, f"{url}#/game/g", CHEESES)
            come_to_rest(page, mode)
            # From inside the page, since the driver waits for each of its own clicks to be handled.
            page.evaluate(
                """spots => spots.forEach(([clientX, clientY], number) => setTimeout(() => {
                    document.elementsFromPoint(clientX, clientY).find(node => node.role == 'button').click();
                }, 50 * number))""",
                (spots * 4)[:20],
            )
            page.wait_for_timeout(4000)
            page.get_by_role("button", name="Menu").dispatch_event("click")
            page.wait_for_timeout(1000)  # any sooner would be the second half of a double tap
            with page.expect_download() as download:
                page.get_by_role("button", name="Save its record").dispatch_event("click")
            saved = json.loads(download.value.path().read_text())
        # Each tap is a revision, and out of order an Undo or a fourth cheese would leave other moves.
        counted = saved["revision"] - len(CHEESES)
        in_order = [move.get("colours") for move in saved["moves"][4:]] == [["red"], ["blue"]]
        yield (
            f"{mode}: 20 taps in a second, lost or out of order",
            abs(20 - counted) or int(not in_order),
            20,
            "taps",
            0,
        )


def until_a_tap_works(page, url, spot):
    began = time.time() * 1000
    show(page, url)
    tapped = page.evaluate("performance.timeOrigin + performance.now()")
    for _ in range(200):
        page.mouse.click(*spot)
        if answer := page.evaluate(f"stopwatch.answers.find(answer => answer.tapped > {tapped})"):
            return answer["tapped"] - began
        page.wait_for_timeout(25)
    raise AssertionError("no tap ever worked")


def start_times(stage, mode, folders):
    """Each folder's median cold and warm start."""

    def first_key(data):
        with stage.running(mode, data) as (page, url):
            return rehearse(page, url, ["Rats to Riches" if data else "Tap"])[0]

    def cold_and_warm(data, spot):
        with stage.running(mode, data) as (page, url):
            cold = until_a_tap_works(page, url, spot)
            come_to_rest(page, mode)
            return cold, until_a_tap_works(page, url, spot)

    spots = list(map(first_key, folders))
    runs = [list(map(cold_and_warm, folders, spots)) for _ in range(STARTS)]
    return [list(map(statistics.median, zip(*one, strict=True))) for one in zip(*runs, strict=True)]


def starts(stage, modes):
    folders = (None, data_folder(stage.scratch / "empty", []), table(stage, GAMES[2], 4, 1000))
    for mode in modes:
        bare, ours, full = start_times(stage, mode, folders)
        for which, name in enumerate(("cold", "warm")):
            yield f"{mode}: {name} start", ours[which], bare[which], "ms", 1.25
            yield f"{mode}: {name} start with 1,000 games", full[which], ours[which], "ms", 1.3
    if "served" in modes:
        runs = [[command_time(stage, data) for data in folders] for _ in range(5)]
        bare, ours, full = map(statistics.median, zip(*runs, strict=True))
        yield "served: the command, until it listens", ours, bare, "ms", None
        yield "served: the command with 1,000 games", full, ours, "ms", 1.3


def command_time(stage, data):
    began = time.perf_counter()
    with stage.serving(data):
        return (time.perf_counter() - began) * 1000


def other_phones(stage, modes):
    def spread(data, key):
        with stage.serving(data) as server, ExitStack() as open_now:
            url = server.url + ("#/game/g" if data else "")
            pages = []
            for _ in range(6):
                context = open_now.enter_context(stage.browser.new_context(viewport=PHONE))
                context.add_init_script(path=HERE / "stopwatch.js")
                pages.append(context.new_page())
            (spot,) = rehearse(pages[0], url, [key])
            for page in pages:
                show(page, url)
            times = []
            for _ in range(24):
                time.sleep(1)
                arrived, drawn = timed_tap(pages[0], spot, pages[1:])
                own = pages[0].evaluate("stopwatch.answers[0].arrived - stopwatch.tapped")
                times.append((arrived, drawn, own))
            return [statistics.median(column) for column in zip(*times[4:], strict=True)]

    ours, bare = spread(table(stage, GAMES[2], use="-shared"), "Next turn"), spread(None, "Tap")
    yield "a move drawn on 5 other phones", ours[1], bare[1], "ms", 2
    yield "a move arriving at 5 other phones", ours[0], bare[0], "ms", None
    yield "the same move arriving back at the tapped phone", ours[2], bare[2], "ms", None


def downloads(stage, modes):
    def served_visit(page, url):
        network, sizes = page.context.new_cdp_session(page), []
        network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        network.send("Network.enable")
        show(page, url)
        come_to_rest(page, "served")
        return sum(sizes)

    def site_visit(page, url):
        stage.host.sent.clear()
        show(page, url)
        come_to_rest(page, "site")
        return sum(len(gzip.compress(file.read_bytes())) for file in stage.host.sent)

    for mode in modes:
        visit, limit = (served_visit, 6.5) if mode == "served" else (site_visit, 15)
        with stage.running(mode, table(stage, GAMES[2])) as (page, url):
            yield f"{mode}: first download", visit(page, url) / 1e6, limit, "MB", 1
            yield f"{mode}: a later visit", visit(page, url) / 1e3, 50, "KB", 1


def memory(stage, modes):
    with stage.serving(table(stage, GAMES[2], use="-memory")) as server:

        def resident():
            return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) / 1000

        def dial():
            return connect(f"ws://127.0.0.1:{server.port}/ws", proxy=None, max_size=None)

        with dial() as line:
            phone = WirePhone(line, "/game/g")
            key = phone.find("Next turn")
            phone.tap(key, "turn, with")
            first = resident()
            for move in range(2000):
                phone.tap(key, "turn, with")
                time.sleep(0.015)  # under the server's limit on messages
                if move % 20 == 0:
                    with dial() as visit:
                        WirePhone(visit, "/game/g").find("Next turn")
            assert len(server.moves()) > 2000
            yield "server memory after 2,000 moves and 100 phones", resident(), first, "MB", 1.5


def record_book(stage, modes):
    def opening(server, route, key):
        with connect(f"ws://127.0.0.1:{server.port}/ws", proxy=None, max_size=None) as line:
            began = time.perf_counter()
            WirePhone(line, route).find(key)
            return (time.perf_counter() - began) * 1000

    with (
        stage.serving(table(stage, GAMES[2], 4, 10_000)) as full,
        stage.serving(table(stage, GAMES[2], 4, 100)) as few,
    ):
        pages = {"/": "Records", "/history": "Players", "/players": "Games", "/tables": "Games"}
        for route, key in (pages | {"/evening/old-0": "Share"}).items():
            runs = [[opening(server, route, key) for server in (full, few)] for _ in range(7)]
            times = map(statistics.median, zip(*runs, strict=True))
            yield f"Python's time for {route}, 10,000 games against 100", *times, "ms", None


def replay(stage, modes):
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
        yield f"replaying 20,000 moves of {name}", *map(statistics.median, zip(*runs, strict=True)), "ms", 12


ALL = [taps, quick_taps, starts, other_phones, downloads, memory, record_book, replay]
