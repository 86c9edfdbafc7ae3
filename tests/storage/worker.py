"""Jobs for the tests that need a process of their own."""

import json
import os
import sys
from pathlib import Path
from random import Random
from typing import Any

from companion.match import Match
from companion.ratatat.moves import Round
from storage.exchange import backup_file, take_in
from storage.household.player import Player
from storage.library import Library
from storage.reader import read_path
from tests.storage.shelf import opened, score, start

NOBODY = 65534


def next_change(match: Match[Any]) -> None:
    """Play, undo, redo or correct. The revision alone decides which, so that a test can follow along."""
    rng = Random(match.head.revision)
    chance, round_ = rng.random(), Round(scores=(rng.randrange(37), rng.randrange(37)))
    if chance < 0.35 and match.moves:
        match.undo()
    elif chance < 0.5 and match.redoable:
        match.redo()
    elif chance < 0.55 and match.moves:
        match.amend([round_, *match.moves[1:]])
    else:
        match.play(round_)


def play_until_killed(library: Library, game_id: str) -> None:
    while True:
        revision = library.change(game_id, next_change).head.revision
        library.household.set(last_options={"revision": {"at": revision}})
        library.save()
        os.write(1, b"%d\n" % revision)
        library.summaries()


def wait_for_the_other() -> None:
    print("ready", flush=True)
    sys.stdin.readline()


def share(library: Library, game_id: str, name: str, count: str) -> None:
    wait_for_the_other()
    for number in range(int(count)):
        score(library, game_id, (1, 0) if name == "left" else (0, 1))
        library.household.people.remember([Player(id=f"{name}{number}", name=f"{name} {number}")])
        start(library, (number, 0))
        library.summaries()
    library.household.set(**{"sound" if name == "left" else "vibration": False})
    library.save()


def bring_in(library: Library, file: str) -> None:
    parcel = read_path(Path(file))
    wait_for_the_other()
    take_in(library, [parcel])


def play_through_a_fault(library: Library, game_id: str, fault: str) -> None:
    import resource

    backup_file(library)  # loads every module while this process may still read them
    start(opened(Path.cwd() / "warm-up"), (1, 1))
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    if fault == "full":
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    else:
        set_modes(0o555, 0o444)
        if os.getuid() == 0:  # root is above permissions
            os.seteuid(NOBODY)
    complaints = []
    for _ in range(2):
        score(library, game_id, (10, 20))
        try:
            library.save()
        except OSError as error:
            complaints.append(error.strerror)
    print(json.dumps([complaints, json.loads(backup_file(library))["games"]]), flush=True)
    sys.stdin.readline()
    resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    os.seteuid(os.getuid())
    set_modes(0o755, 0o644)
    library.save()


def set_modes(for_folders: int, for_files: int) -> None:
    for path in (Path.cwd(), *Path.cwd().rglob("*")):
        path.chmod(for_folders if path.is_dir() else for_files)


if __name__ == "__main__":
    job, folder, *arguments = sys.argv[1:]
    os.chdir(folder)
    globals()[job](opened(Path(folder)), *arguments)
