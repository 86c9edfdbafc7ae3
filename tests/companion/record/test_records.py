"""Reading records: the sample games, spellings, and what is said about a bad one."""

import json
from pathlib import Path
from typing import Any

import pytest

from companion.game.titles import GAMES
from companion.match import Match
from companion.reading import Malformed
from companion.record.model import NewerFormat
from tests.companion.random_play import NAMES
from tests.companion.table import MEOW, RATATAT, RICHES, Data, do, hands, shows

CASES = sorted((Path(__file__).parents[2] / "cases").glob("*.json"))
PLAIN: Data = {"format": 1, "game": RATATAT, "players": ["Ana", "Bo"], "moves": []}


def test_there_are_sample_games_of_each_kind() -> None:
    assert {json.loads(path.read_bytes())["game"] for path in CASES} == set(GAMES)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_sample_game_gives_what_it_expects(path: Path) -> None:
    record = json.loads(path.read_bytes())
    shows(Match.read(record), **record["expect"])


def test_case_spaces_and_quoted_numbers_are_understood() -> None:
    record = {
        "Format": "1",
        "GAME": " Rat-A-Tat Cat ",
        "players": ["Ana", "Bo"],
        "options": {"End": "Bust ", "limit": "10"},
        "moves": [{"Do": " Round", "Scores": ["10", ["0", 1, 2, 3]]}],
    }
    shows(Match.read(record), totals=[10, 6], winners=[1])


def test_unknown_fields_are_kept() -> None:
    written = Match.read(PLAIN | {"venue": "Gran's", "moves": [hands(1, 2, weather="wet")]}).written()
    assert (written["venue"], written["moves"][0]["weather"]) == ("Gran's", "wet")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"game": "rat-a-tat"}, "did you mean 'rat-a-tat-cat'"),
        ({"options": {"limt": 3}}, "'limt' is not an option of this game; did you mean 'limit'"),
        ({"options": {"dealer": 2}}, "set-up: Nobody sits in seat 2"),
        ({"options": {"young": [5]}}, "set-up: Nobody sits in seat 5"),
        ({"players": ["Ana", " "]}, "a name can't be empty"),
        ({"players": ["Ana", "x" * 41]}, "40 characters at most"),
        ({"people": [{"id": "a"}]}, "one entry for each"),
        ({"moves": [hands(1, 2), do("rond")]}, "move 2: 'rond' is not a move of this game"),
        ({"moves": [hands(1, 2), 7]}, "move 2: a move is an object"),
        ({"moves": [hands(1, 2, 3), do("rond")]}, "move 1: There are 2 players, but 3 scores"),
        ({"moves": [hands(True, 2)]}, "move 1: .*0 to 36, not True"),
        ({"moves": [hands(1, 2)] * 20_001}, "20,000 moves at most"),
    ],
)
def test_a_bad_record_says_where_and_why(change: Data, words: str) -> None:
    with pytest.raises(Malformed, match=words):
        Match.read(PLAIN | change)


def test_a_newer_format_is_recognised_whatever_its_shape() -> None:
    with pytest.raises(NewerFormat):
        Match.read({"format": 4})


@pytest.mark.parametrize(("game", "most"), [(RATATAT, 6), (MEOW, 8), (RICHES, 5)])
def test_the_number_of_players(game: str, most: int) -> None:
    names = [*NAMES, "Ivy"]
    assert len(Match.read(PLAIN | {"game": game, "players": names[:most]}).state.names) == most
    for count in (1, most + 1):
        with pytest.raises(Malformed, match=f"for 2 to {most} players, not {count}"):
            Match.read(PLAIN | {"game": game, "players": names[:count]})


def test_two_players_with_one_name_are_told_apart() -> None:
    match: Match[Any] = Match.read(PLAIN | {"players": ["Ana", "ana"], "moves": [do("join", name="Ana")]})
    assert match.state.names == ("Ana", "ana (2)", "Ana (3)")
