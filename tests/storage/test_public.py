"""The script in docs/record.md, and one that was written against the first release."""

import json
import re
from pathlib import Path

import pytest

from companion.game import Refused
from companion.match import Match
from companion.reading import Malformed
from storage.exchange import backup_file, record_file, take_in
from storage.folder import Folder
from storage.library import Library
from storage.reader import read_parcel, read_path
from tests.storage.shelf import ROOT
from views.launch.cli import main

RECORD = {
    "format": 1,
    "id": "g",
    "game": "rats-to-riches",
    "players": ["Ana", "Bo"],
    "moves": [{"do": "next"}],
}


def test_the_public_functions_and_classes_work_as_released(tmp_path: Path, capsys) -> None:
    match = Match.read(RECORD)
    assert (type(match.tell(0)), match.tell(0)) == (str, "Bo's turn, with 2 income")
    with pytest.raises(Refused, match=r"^Bo has 0 pipes, not 1\.$"):
        match.play(match.game.read_move({"do": "sell_pipes", "pipes": 1}))
    with pytest.raises(Malformed, match=r"^move 1: 'do' is missing$"):
        Match.read(RECORD | {"moves": [{}]})

    (tmp_path / "g.json").write_bytes(record_file(match))
    library = Library(Folder(tmp_path / "data"))
    fates = take_in(library, [read_path(tmp_path / "g.json")])
    assert {fate.value: count for fate, count in fates.items()} == {"added": 1}
    library.change("g", lambda stored: stored.undo())
    library.save()
    assert ([summary.moves for summary in library.summaries()], library.problems) == ([0], [])
    assert [stored.id for stored in read_parcel("backup", backup_file(library)).matches] == ["g"]

    assert main(["replay", str(tmp_path / "g.json")]) == 0
    assert json.loads(capsys.readouterr().out)["swindle"] == [7, 7]


def test_the_manuals_script_prints_what_it_says(tmp_path, monkeypatch, capsys):
    [script] = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/record.md").read_text(encoding="utf-8"))
    promised = re.findall(r"print\(.*  # (.*)", script)
    monkeypatch.chdir(tmp_path)
    exec(script, names := {})
    assert len(promised) == 7
    assert capsys.readouterr().out.splitlines()[:7] == promised
    assert names["status"] == 0 and (tmp_path / "results.csv").exists()
    for module, imported in re.findall(r"from (\S+) import (.*)", script):
        assert {names[name].__module__ for name in imported.split(", ")} == {module}
