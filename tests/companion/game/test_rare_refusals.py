"""Refusals that a few random games seldom come to."""

import pytest

from tests.companion.table import ANA, BO, CY, do, hands, immune, meow, ratatat, refuses, riches


@pytest.mark.parametrize(
    "move",
    [
        do("thief", by=CY, target=ANA),
        do("thief", by=ANA, target=CY),
        immune(CY),
        do("roll_off", seat=CY, face=3),
    ],
)
def test_whoever_is_out_takes_no_part_in_the_fight(move):
    refuses(meow(do("set_posts", seat=CY, posts=0)), move, "Cy is out")


def test_no_card_is_taken_from_someone_who_has_left():
    move = do("move_card", card="bundle", to=BO) | {"from": CY}
    refuses(riches(do("leave", seat=CY)), move, "Cy has left")


def test_playing_on_changes_the_rules_only_as_they_may_be_changed():
    refuses(ratatat(hands(1, 2, 3), limit=1), do("play_on", options={"start": [1, 2, 3]}), "has begun")
