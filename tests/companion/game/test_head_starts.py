"""Head starts and the knock's house rules: the options of format 2."""

import pytest

from companion.game import Refused
from companion.reading import Malformed
from tests.companion.table import (
    ANA,
    BO,
    MEOW,
    NEXT,
    RATATAT,
    RICHES,
    do,
    game_of,
    hands,
    log,
    meow,
    play,
    ratatat,
    refuses,
    riches,
    shows,
)


def test_a_head_start_replaces_the_usual_number():
    shows(ratatat(hands(5, 6, 7), start=[20, 0, 3]), totals=[25, 6, 10])
    shows(meow(do("hit", seat=ANA), posts=4, start=[5, 1, 2]), posts=[4, 1, 2])


def test_the_first_income_comes_on_top_of_a_head_start():
    match = riches(start=[20, 0, 5])
    shows(match, swindle=[22, 0, 5])
    shows(play(match, NEXT), swindle=[22, 2, 5])


def test_a_head_start_counts_toward_the_bust():
    shows(ratatat(hands(10, 30, 30), end="bust", limit=50, start=[40, 0, 0]), busted=[ANA])


def test_a_latecomer_starts_as_usual_beside_head_starts():
    join = do("join", name="Dee")
    shows(meow(join, start=[5, 1, 2]), posts=[5, 1, 2, 3])
    shows(riches(join, start=[20, 0, 9]), swindle=[22, 0, 9, 5])


@pytest.mark.parametrize("key", [RATATAT, MEOW, RICHES])
@pytest.mark.parametrize("start", [[1, 2], [1, 2, 3, 4], []])
def test_every_player_needs_a_start(key, start):
    with pytest.raises((Malformed, Refused), match=f"each of the 3 players, not {len(start)}"):
        game_of(key, start=start)


@pytest.mark.parametrize(("key", "start"), [(MEOW, [3, 0, 3]), (RATATAT, [0, -1, 0]), (RICHES, [5, "x", 5])])
def test_an_impossible_start_is_refused_by_name(key, start):
    with pytest.raises(Malformed, match="start"):
        game_of(key, start=start)


def test_a_head_start_cannot_change_in_mid_game():
    refuses(ratatat(hands(1, 2, 3)), do("rules", options={"start": [1, 2, 3]}), "The game has begun")


def test_level_starts_are_left_out_of_the_record():
    options = meow(posts=4, start=[5, 4, 4]).options
    assert options.with_starts([4, 4, 4]).written() == {"posts": 4}


@pytest.mark.parametrize(
    ("scores", "knocker", "totals"),
    [
        ((8, 9, 20), ANA, [3, 9, 20]),
        ((8, 8, 20), ANA, [3, 8, 20]),  # a tie pays off
        ((2, 9, 20), ANA, [0, 9, 20]),  # never below nothing
        ((8, 7, 20), ANA, [18, 7, 20]),
        ((8, 7, 20), None, [8, 7, 20]),
        (([9, 9, 9, 9], 7, 20), ANA, [46, 7, 20]),
        ((None, 7, 20), ANA, [0, 7, 20]),
    ],
)
def test_the_knocks_penalty_and_bonus(scores, knocker, totals):
    shows(ratatat(hands(*scores, knocker=knocker), knock_penalty=10, knock_bonus=5), totals=totals)


def test_a_penalty_can_bust_the_knocker():
    match = ratatat(hands(25, 7, 20, knocker=ANA), end="bust", limit=30, knock_penalty=5)
    shows(match, busted=[ANA])
    assert "knock failed: 5 more" in log(match)[0]


def test_a_bust_players_hand_does_not_spoil_a_knock():
    rounds = hands(30, 1, 2), hands(0, 6, 9, knocker=BO)
    shows(ratatat(*rounds, end="bust", limit=30, knock_penalty=10, knock_bonus=5), totals=[30, 2, 11])


def test_a_knock_rule_holds_from_its_change_on():
    failed = hands(9, 1, 2, knocker=ANA)
    shows(ratatat(failed, do("rules", options={"knock_penalty": 10}), failed), totals=[28, 2, 4])
