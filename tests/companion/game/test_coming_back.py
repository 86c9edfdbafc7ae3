import pytest

from companion.match import Match
from companion.reading import Malformed

AWAY_AND_BACK = [{"do": "leave", "seat": 2}, {"do": "come_back", "seat": 2}]


def played(game, moves):
    return Match.read({"format": 1, "game": game, "players": ["Ana", "Bo", "Cy"], "moves": moves})


@pytest.mark.parametrize(
    ("game", "before", "scores"),
    [
        ("rat-a-tat-cat", [{"do": "round", "scores": [7, 12, 3]}], (7, 12, 12)),
        ("rat-a-tat-cat", [{"do": "round", "scores": [7, 12, 30]}], (7, 12, 30)),
        ("fight-right-meow", [], (3, 3, 1)),
        ("rats-to-riches", [{"do": "set", "seat": 2, "swindle": 40}], (7, 5, 40)),
    ],
)
def test_someone_who_left_takes_their_own_seat_again(game, before, scores):
    match = played(game, [*before, *AWAY_AND_BACK])
    assert (match.outcome.scores, match.state.present) == (scores, [0, 1, 2])


def test_only_someone_who_left_can_come_back():
    with pytest.raises(Malformed, match="move 1: Cy hasn't left"):
        played("rats-to-riches", AWAY_AND_BACK[1:])
