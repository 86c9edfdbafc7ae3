"""A correction that reaches the goal before the table raised it."""

import pytest

from companion.corrections.preview import preview
from tests.companion.table import (
    ANA,
    BO,
    NEXT,
    TIME_UP,
    cheese,
    do,
    hands,
    holds,
    log,
    ratatat,
    riches,
    sheet,
    shows,
)

ROUNDS = [hands(100, 10, 0), hands(100, 10, 0), hands(300, 10, 0)]


def on_to(target, how="play_on"):
    return do(how, options={"target": target})


def corrected(match, move):
    seen = preview(match, [match.game.read_move(move), *match.moves[1:]])
    assert preview(match, seen.kept).moves == seen.moves  # the service works it out again from these
    match.amend(seen.moves)
    return [one.number for one in seen.casualties]


def test_rounds_played_on_the_way_to_a_raised_goal_stay():
    match = sheet(
        hands(400, 10, 0), hands(50, 10, 0), hands(50, 10, 0), on_to(750), hands(1, 1, 1), target=500
    )
    assert corrected(match, hands(500, 10, 0)) == []
    shows(match, totals=[601, 31, 1], over=False)
    assert log(match)[1] == "Playing on: it ends at 750"
    match.undo()
    shows(match, totals=[501, 31, 1], over=False)


def test_so_do_those_before_a_goal_that_was_raised_in_time():
    match = sheet(*ROUNDS[:2], on_to(750, "rules"), target=500)
    assert corrected(match, hands(500, 10, 0)) == []
    shows(match, totals=[600, 20, 0], over=False)


@pytest.mark.parametrize(
    ("later", "lost", "total", "over"),
    [([], [2, 3, 4], 800, True), ([hands(250, 0, 0), on_to(2000)], [4], 1450, False)],
)
def test_a_goal_that_is_passed_at_once_gives_way_to_the_next(later, lost, total, over):
    match = sheet(*ROUNDS, on_to(750), *later, target=500)
    assert corrected(match, hands(800, 10, 0)) == lost
    assert (match.state.totals[ANA], match.over) == (total, over)


def test_the_same_in_the_boxed_games():
    bust = ratatat(
        hands(1, 1),
        hands(9, 1),
        hands(25, 1),
        do("play_on", options={"limit": 100}),
        players=2,
        end="bust",
        limit=30,
    )
    assert corrected(bust, hands(30, 1)) == []
    shows(bust, totals=[64, 3], over=False)
    rich = riches(holds(ANA, 50), NEXT, cheese("red"), holds(BO, 100), on_to(150))
    assert corrected(rich, holds(ANA, 100)) == []
    shows(rich, swindle=[100, 100, 5], turn=BO)


def test_minutes_played_on_are_added_to_the_limit_if_the_time_was_not_up_after_all():
    match = ratatat(TIME_UP, hands(1, 2, 3), do("play_on", options={"limit": 5}), end="time", limit=20)
    match.amend(preview(match, match.moves[1:]).moves)
    assert (match.moves[-1].do, match.state.limit) == ("rules", 25)
