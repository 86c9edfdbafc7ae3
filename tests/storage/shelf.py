"""What the storage tests share: a small game to save, and ways to look at a data folder."""

import errno
import json
import os
import subprocess
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any
from zlib import crc32

from companion.match import Match
from companion.ratatat.moves import Round
from storage.folder import Folder
from storage.household.player import Player
from storage.library import Library

ROOT = Path(__file__).parents[2]
ANA, BO, CY = (Player(id=name.lower(), name=name, drawing="cat-tabby") for name in ("Ana", "Bo", "Cy"))


class FailingFolder(Folder):
    """A real folder that refuses to read or write the names that start with these texts."""

    unwritable: tuple[str, ...] = ()
    unreadable: tuple[str, ...] = ()

    def write(self, name: str, content: bytes) -> None:
        if name.startswith(self.unwritable):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        super().write(name, content)

    def read(self, name: str) -> bytes | None:
        if name.startswith(self.unreadable):
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        return super().read(name)


class MemoryDisk:
    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        self.files = files or {}

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, content: bytes) -> None:
        self.files[name] = content

    def rename(self, name: str, new_name: str) -> None:
        self.files[new_name] = self.files.pop(name)

    def stamp(self, name: str) -> str:
        return str(crc32(self.files[name]))

    def stamps(self, folder: str) -> dict[str, str]:
        return {name: self.stamp(name) for name in self.files if name.startswith(f"{folder}/")}

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()

    async def flush(self) -> None:
        pass


def opened(path: Path) -> Library:
    return Library(Folder(path))


def start(library: Library, *rounds: tuple[int, int], limit: int = 100_000) -> str:
    """A saved game of Rat-A-Tat Cat between Ana and Bo."""
    game_id = library.create("rat-a-tat-cat", [ANA, BO], {"limit": limit}).id
    for scores in rounds:
        score(library, game_id, scores)
    library.save()
    return game_id


def score(library: Library, game_id: str, scores: tuple[int, ...]) -> None:
    library.change(game_id, lambda match: match.play(Round(scores=scores)))


def found(library: Library, game_id: str) -> Match[Any]:
    match = library.find(game_id)
    assert match is not None, library.problems
    return match


def totals(path: Path, game_id: str) -> tuple[int, ...]:
    return found(opened(path), game_id).outcome.scores


def files_in(path: Path) -> dict[str, bytes]:
    return {
        file.relative_to(path).as_posix(): file.read_bytes() for file in path.rglob("*") if file.is_file()
    }


def record(*rounds: tuple[int, int], **fields: object) -> dict[str, Any]:
    moves = [{"do": "round", "scores": list(scores)} for scores in rounds]
    set_up = {"format": 1, "game": "rat-a-tat-cat", "players": ["Ana", "Bo"], "options": {"limit": 9}}
    return set_up | {"moves": moves} | fields


def as_json(data: object) -> bytes:
    return json.dumps(data).encode()


def worker(job: str, *arguments: object) -> "subprocess.Popen[str]":
    """Another process, doing one of the jobs in worker.py."""
    command = [sys.executable, "-m", "tests.storage.worker", job, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
