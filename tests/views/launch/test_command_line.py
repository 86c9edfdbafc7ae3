"""The installed command: replay, --version, and places that can't be used."""

import json
import os
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

from tests.storage.command import run
from tests.storage.shelf import ROOT, as_json, files_in, opened, record, start

CASES = sorted((ROOT / "tests/cases").glob("*.json"))
COMMAND = Path(sysconfig.get_path("scripts")) / "cats-and-rats"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def installed(home: Path, *arguments: object, **settings: str) -> subprocess.CompletedProcess[str]:
    environment = os.environ | {"HOME": str(home), "XDG_DATA_HOME": str(home)} | settings
    command = [str(COMMAND), *map(str, arguments)]
    return subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True, timeout=120)


def test_replay_prints_a_line_a_file_without_flet_or_saved_data(tmp_path: Path) -> None:
    ran = installed(tmp_path, "replay", *CASES, PYTHONPROFILEIMPORTTIME="1")
    assert ran.returncode == 0 and CASES
    for case, line in zip(CASES, ran.stdout.splitlines(), strict=True):
        assert json.loads(case.read_bytes())["expect"].items() <= json.loads(line).items()
    modules = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "companion.match" in modules
    assert not modules & {"flet", "storage.library", "storage.folder", "platformdirs"}
    assert list(tmp_path.iterdir()) == []


def test_replay_names_each_bad_file_and_goes_on(tmp_path: Path) -> None:
    (tmp_path / "bad.json").write_bytes(as_json(record(*[(1, 2)] * 6, (1, 37))))
    (tmp_path / "backup.json").write_bytes(as_json({"games": []}))
    ran = installed(tmp_path, "replay", "bad.json", "gone.json", "backup.json", CASES[0])
    assert (ran.returncode, len(ran.stdout.splitlines())) == (2, 1)
    bad, gone, backup = ran.stderr.splitlines()
    assert "bad.json: move 7: " in bad and "not 37" in bad
    assert "gone.json: No such file" in gone
    assert "backup.json: this is a backup" in backup


@posix_only
def test_replay_ends_quietly_when_its_reader_has_gone() -> None:
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([COMMAND, "replay", CASES[0]], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (141, b"")


def test_version(tmp_path: Path) -> None:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert installed(tmp_path, "--version").stdout == f"cats-and-rats {version}\n"


@posix_only
def test_without_data_the_users_own_folder_is_used(tmp_path: Path) -> None:
    assert installed(tmp_path, "import", CASES[0]).stdout == "1 game added\n"
    assert len(list(tmp_path.rglob("cats-and-rats/games/*.json"))) == 1
    assert len(json.loads(installed(tmp_path, "export", "/dev/stdout").stdout)["games"]) == 1
    assert installed(tmp_path, "export", "猫.json", PYTHONIOENCODING="ascii").returncode == 0


@pytest.mark.parametrize(
    "command", [["--no-browser", "--port=0"], ["import", CASES[0]], ["export", "a.json"]]
)
def test_an_unusable_data_folder_is_named(tmp_path: Path, command: list[object]) -> None:
    (tmp_path / "taken").write_text("a file")
    ran = installed(tmp_path, "--data", "taken", *command)
    [line] = ran.stderr.splitlines()
    assert ran.returncode == 2
    assert f"can't use the data folder {tmp_path / 'taken'}: " in line and "--data" in line
    assert files_in(tmp_path) == {"taken": b"a file"}


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        *((name, "its own files") for name in ("household.json", "lock", "games/a.json", "damaged/a.json")),
        ("nowhere/a.json", "can't write"),
        ("games", "can't write"),
    ],
)
def test_export_refuses_a_bad_place(tmp_path: Path, target: str, cause: str) -> None:
    start(library := opened(tmp_path))
    library.summaries()
    before = files_in(tmp_path)
    ran = run("export", tmp_path / target, "--data", tmp_path)
    assert ran.status == 2 and cause in ran.err
    assert files_in(tmp_path) == before


def test_a_slip_in_the_data_folders_name_doesnt_empty_a_backup(tmp_path: Path, here: Path) -> None:
    (backup := tmp_path / "backup.json").write_text("last week")
    ran = run("export", backup, "--data", here)
    assert ran.status == 2 and "there is no data folder" in ran.err
    assert backup.read_text() == "last week"


def test_export_says_which_game_it_had_to_leave_out(tmp_path: Path, here: Path) -> None:
    start(opened(here))
    (here / "games/torn.json").write_text("{")
    ran = run("export", tmp_path / "backup.json", "--data", here)
    assert ran.status == 0 and "games/torn.json was damaged" in ran.err
    assert len(json.loads((tmp_path / "backup.json").read_bytes())["games"]) == 1
