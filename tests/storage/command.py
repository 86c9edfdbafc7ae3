"""The command line, run on files in a scratch folder."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from tests.storage.shelf import as_json
from views.launch.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments: object) -> Ran:
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


def try_import(folder: Path, *contents: object) -> Ran:
    files = [folder.with_name(f"file{number}.json") for number, _ in enumerate(contents, 1)]
    for file, content in zip(files, contents, strict=True):
        file.write_bytes(content if isinstance(content, bytes) else as_json(content))
    return run("import", *files, "--data", folder)


def imported(folder: Path, *contents: object) -> str:
    ran = try_import(folder, *contents)
    assert (ran.status, ran.err) == (0, "")
    return ran.out.strip()


def exported(folder: Path, name: str = "backup.json") -> bytes:
    ran = run("export", folder.with_name(name), "--data", folder)
    assert (ran.status, ran.err) == (0, "")
    return folder.with_name(name).read_bytes()


def games_in(folder: Path) -> list[dict[str, Any]]:
    return list(json.loads(exported(folder))["games"])
