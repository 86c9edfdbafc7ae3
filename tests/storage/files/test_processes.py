"""Real processes: killed while saving, short of room or rights, and sharing one folder."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pytest

from companion.book.stats import summarise
from storage.folder import Folder
from tests.storage.shelf import as_json, found, opened, record, start, totals, worker
from tests.storage.worker import next_change

KILLS = int(os.environ.get("CATS_AND_RATS_KILLS", "10"))


@pytest.mark.slow
def test_every_acknowledged_change_survives_kill_9(tmp_path: Path) -> None:
    game_id = start(opened(tmp_path))
    expected = found(opened(tmp_path), game_id)
    rng = Random(1)
    for _ in range(KILLS):
        with worker("play_until_killed", tmp_path, game_id) as player:
            assert player.stdout
            try:
                first = player.stdout.readline()
                time.sleep(rng.uniform(0, 0.04))
            finally:
                player.kill()
            acknowledged = int((first + player.stdout.read()).split()[-1])

        Folder(tmp_path).prepare()
        library = opened(tmp_path)
        saved = found(library, game_id)
        assert saved.head.revision in (acknowledged, acknowledged + 1)
        while expected.head.revision < saved.head.revision:
            next_change(expected)
            expected.note(revision=expected.head.revision + 1)
        assert saved.moves == expected.moves
        assert (saved.undoable, saved.redoable) == (expected.undoable, expected.redoable)
        assert library.household.settings.last_options["revision"]["at"] >= acknowledged
        assert library.summaries() == [summarise(saved)]
        assert library.problems == []
        assert list(tmp_path.rglob("*.tmp")) == []


@pytest.fixture
def public_folder() -> Iterator[Path]:
    """Unlike `tmp_path`, one that another user can reach."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")
@pytest.mark.parametrize(("fault", "cause"), [("full", "File too large"), ("read-only", "Permission denied")])
def test_play_and_export_go_on_while_saves_fail(public_folder: Path, fault: str, cause: str) -> None:
    game_id = start(opened(public_folder), (1, 2))
    with worker("play_through_a_fault", public_folder, game_id, fault) as player:
        assert player.stdout
        complaints, [exported] = json.loads(player.stdout.readline())
        assert complaints == [cause, cause]
        assert [move["scores"] for move in exported["moves"]] == [[1, 2], [10, 20], [10, 20]]
        assert totals(public_folder, game_id) == (1, 2)
        assert list(public_folder.rglob("*.tmp")) == []
    assert player.returncode == 0
    assert totals(public_folder, game_id) == (21, 42)


def together(*jobs: tuple[object, ...]) -> None:
    workers = [worker(str(job), *arguments) for job, *arguments in jobs]
    for one in workers:
        assert one.stdout and one.stdout.readline() == "ready\n"
    for one in workers:
        assert one.stdin
        print(file=one.stdin, flush=True)
    for one in workers:
        one.communicate()
    assert [one.returncode for one in workers] == [0] * len(jobs)


def test_two_processes_lose_nothing_of_each_others(tmp_path: Path) -> None:
    game_id = start(opened(tmp_path))
    together(("share", tmp_path, game_id, "left", 30), ("share", tmp_path, game_id, "right", 30))
    library = opened(tmp_path)
    assert len(library.household.people.players) == 62
    assert not library.household.settings.sound and not library.household.settings.vibration
    shared = found(library, game_id)
    assert (shared.outcome.scores, shared.head.revision) == ((30, 30), 60)
    others = [one.standings[0].score for one in library.summaries() if one.id != game_id]
    assert sorted(others) == sorted([*range(30)] * 2)
    assert library.problems == []


def test_two_imports_of_one_file_at_once_add_each_game_once(tmp_path: Path) -> None:
    games = [record((n % 37, n // 37), **({"id": f"g{n}"} if n % 2 else {})) for n in range(80)]
    (file := tmp_path / "backup.json").write_bytes(as_json({"games": games}))
    together(("bring_in", tmp_path, file), ("bring_in", tmp_path, file))
    assert len(opened(tmp_path).summaries()) == 80
