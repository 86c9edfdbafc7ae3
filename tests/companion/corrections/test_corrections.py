"""Changing past moves, undo and redo, and renaming."""

from typing import Any

import pytest

from companion.corrections.preview import Casualty, preview
from companion.game import Refused
from companion.game.moves import Move
from companion.match import ImpossibleMove, Match
from companion.riches.turns import readings
from tests.companion.table import (
    ANA,
    BO,
    CY,
    FAILS,
    LOST,
    NEXT,
    SAVED,
    TAKE_HIT,
    Data,
    attack,
    buy,
    career,
    cheese,
    do,
    hands,
    holds,
    log,
    meow,
    play,
    ratatat,
    riches,
    rolls,
    shows,
)


def changed(match: Match[Any], index: int, *moves: Data) -> list[Move]:
    """The moves, with these in place of the one at the index."""
    return [*match.moves[:index], *map(match.game.read_move, moves), *match.moves[index + 1 :]]


def three_rounds() -> Match[Any]:
    return ratatat(hands(7, 10, 20), hands(12, 10, [1, 2, 3, 4]), hands(5, 5, 0))


def test_changing_the_first_of_7_12_5_to_9_gives_26_and_leaves_the_rest() -> None:
    match = three_rounds()
    before = match.written()["moves"]
    match.amend(changed(match, 0, hands(9, 10, 20)))
    shows(match, totals=[26, 25, 30], winners=[BO])
    assert match.written()["moves"] == [hands(9, 10, 20), *before[1:]]


def test_a_preview_says_what_will_change_and_changes_nothing() -> None:
    match = three_rounds()
    seen = preview(match, changed(match, 0, hands(9, 10, 20)))
    assert (seen.changes, seen.casualties) == (("Ana: total 26 instead of 24", "The win goes to Bo"), ())
    assert match.written() == three_rounds().written()


def test_a_round_left_as_it_is_is_no_correction() -> None:
    match = three_rounds()
    match.amend(changed(match, 0, hands(7, 10, 20)))
    assert match.undoable == []


def test_a_correction_is_undone_and_redone() -> None:
    match = three_rounds()
    match.amend(changed(match, 1))
    shows(match, totals=[12, 15, 20], over=False)
    match.undo()
    assert (match.written(), match.states) == (three_rounds().written(), three_rounds().states)
    match.redo()
    shows(match, totals=[12, 15, 20])


def test_an_inserted_round_pushes_the_last_past_the_end() -> None:
    match = three_rounds()
    match.amend([match.game.read_move(hands(0, 0, 0)), *match.moves])
    shows(match, totals=[19, 20, 30], over=True)
    assert len(match.moves) == 4


def test_a_correction_that_busts_a_player_voids_their_later_scores() -> None:
    match = ratatat(hands(5, 5, 5), hands(1, 25, 2), end="bust", limit=30)
    match.amend(changed(match, 0, hands(30, 5, 5)))
    shows(match, totals=[30, 30, 7], busted=[ANA, BO], winners=[CY])


def test_a_player_back_in_is_asked_for_their_score_before_the_game_is_over() -> None:
    match = ratatat(hands(30, 5, 5), hands(None, 25, 26), end="bust", limit=30)
    shows(match, winners=[BO])
    match.amend(changed(match, 0, hands(3, 5, 5)))
    shows(match, over=False, totals=[3, 30, 31], missing=[{"round": 2, "seat": ANA}])
    match.amend(changed(match, 1, hands(4, 25, 26)))
    shows(match, winners=[ANA])


def test_a_later_move_that_becomes_impossible_is_named_and_never_dropped_silently() -> None:
    match = riches(buy("pipes", pipes=3), do("sell_pipes", pipes=3), NEXT)
    before, proposal = match.written(), changed(match, 0, buy("pipes", pipes=2))
    with pytest.raises(ImpossibleMove) as refusal:
        match.amend(proposal)
    assert (refusal.value.index, match.written()) == (1, before)
    seen = preview(match, proposal)
    assert seen.casualties == (Casualty(1, 2, "Ana sold 3 pipes for 9", "Ana has 2 pipes, not 3."),)
    match.amend(seen.moves)
    shows(match, swindle=[7, 7, 5], pipes=[2, 0, 0])


def test_an_impossible_new_move_has_no_number() -> None:
    match = riches(holds(ANA, 4), NEXT)
    (casualty,) = preview(match, changed(match, 1, buy("bundle"))).casualties
    assert (casualty.number, casualty.words) == (None, "The new move")


def test_a_finished_fight_is_corrected() -> None:
    match = meow(attack("focused"), TAKE_HIT, LOST, players=2, posts=1)
    seen = preview(match, changed(match, 2, SAVED))
    assert seen.changes == ("Bo: posts 1 instead of 0", "The game is no longer over")
    match.amend(seen.moves)
    shows(match, over=False, turn=BO)


def test_a_preview_tells_who_comes_and_goes() -> None:
    match = ratatat(do("leave", seat=BO), do("join", name="Dee"))
    assert preview(match, []).changes == ("Dee is no longer in the game", "Bo stays in the game")


@pytest.mark.parametrize(("later", "turn", "swindle"), [([], BO, [7, 6, 5]), ([NEXT, NEXT], CY, [7, 6, 7])])
def test_that_was_bo_pays_each_income_once(later: list[Data], turn: int, swindle: list[int]) -> None:
    match = riches(buy("pipes", pipes=1), buy("pipes", pipes=2), cheese("red"), *later)
    match.amend(readings(match, 1, BO)[-1].moves)
    shows(match, pipes=[1, 2, 0], swindle=swindle, turn=turn)


def test_that_was_cy_pays_bo_on_the_way() -> None:
    match = riches(cheese("red"))
    match.amend(readings(match, 0, CY)[0].moves)
    shows(match, swindle=[7, 7, 6], turn=CY)


def test_moves_made_together_are_all_or_nothing_and_one_step_of_undo() -> None:
    match = meow(attack("melee"))
    with pytest.raises(Refused):
        play(match, *rolls(1, 6, 3))
    assert len(match.moves) == 1
    play(match, *FAILS).undo()
    assert len(match.moves) == 1


def test_undo_goes_back_to_the_set_up_and_a_new_move_ends_redo() -> None:
    match = three_rounds()
    for _ in range(3):
        match.undo()
    with pytest.raises(Refused, match="nothing to undo"):
        match.undo()
    play(match, hands(1, 1, 1))
    with pytest.raises(Refused, match="nothing to redo"):
        match.redo()


def test_playing_no_moves_is_no_step_of_undo() -> None:
    assert play(three_rounds()).undoable == []


def test_a_copy_of_the_past_leaves_the_game_alone() -> None:
    match = three_rounds()
    shows(play(match.up_to(1), hands(0, 0, 0)), totals=[7, 10, 20])
    assert (match.written(), match.states) == (three_rounds().written(), three_rounds().states)


def test_a_rename_shows_everywhere_and_is_no_step_of_undo() -> None:
    record = ratatat(do("join", name="Cy", person={"id": "c"}), hands(1, 2, 3), players=2).written()
    match: Match[Any] = Match.read(record | {"people": [{"id": "a"}, {"id": "b"}]})
    match.rename({"a": "Anna", "c": "Cyrus"})
    assert log(match) == ["Cyrus joined the game", "Round 1: Anna 1, Bo 2, Cyrus 3"]
    assert log(Match.read(match.written())) == log(match)
    assert match.undoable == []


def test_a_forgotten_boss_names_the_cheese_that_has_no_colour():
    quick = do("plain_cheese", count=3)
    match = riches(quick, NEXT, quick, NEXT, quick)
    boss = match.game.read_move(career("red-boss"))
    changes = preview(match, [match.moves[0], boss, *match.moves[1:]]).changes
    assert "pays no boss" in changes[-1] and changes[-1].endswith("See moves 3 and 5.")
    assert preview(match, match.moves).changes == ()
