"""Rat-A-Tat Cat: scores, endings, the clock and the half-entered round."""

from datetime import UTC, datetime, timedelta

import pytest

from companion.game import Refused
from companion.game.intents import Situation
from companion.match import Match
from companion.ratatat.draft import Draft
from companion.rounds.table import ScoreRound
from tests.companion.table import ANA, BO, CY, TIME_UP, Data, do, hands, log, play, ratatat, refuses, shows

START = datetime(2025, 1, 1, 19, tzinfo=UTC)


def minute(number: float) -> datetime:
    return START + timedelta(minutes=number)


def test_a_hand_is_a_total_or_four_cards() -> None:
    shows(ratatat(hands(0, 36, [0, 9, 3, 3])), totals=[0, 36, 15])


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (hands(37, 0, 0), "a hand is worth 0 to 36, not 37"),
        (hands(-1, 0, 0), "a hand is worth 0 to 36, not -1"),
        (hands([10, 0, 0, 0], 0, 0), "a card is worth 0 to 9, not 10"),
        (hands([1, 2, 3], 0, 0), "a hand has four cards, not 3"),
        (hands([1, 2, 3, 4, 5], 0, 0), "a hand has four cards, not 5"),
        (hands(1, 2), "There are 3 players, but 2 scores."),
        (hands(1, 2, 3, knocker=3), "Nobody sits in seat 3"),
        (TIME_UP, "This game isn't played against the clock."),
        (do("clock", running=False), "This game isn't played against the clock."),
        (do("play_on"), "The game isn't over"),
        (do("rules", options={"dealer": 1}), "The game has begun."),
        (do("rules", options={"limit": 0}), "The rules can't be changed like that"),
    ],
)
def test_refusals(move: Data, words: str) -> None:
    refuses(ratatat(hands(1, 2, 3)), move, words)


def test_by_default_there_is_a_round_for_each_player_and_the_lowest_wins() -> None:
    match = ratatat(hands(5, 1, 9), hands(5, 1, 9))
    shows(match, over=False, winners=[])
    shows(play(match, hands(5, 1, 9)), over=True, winners=[BO], places=[2, 1, 3], dealer=None)
    refuses(match, hands(0, 0, 0), "The game is over.")


def test_a_tie_is_shared() -> None:
    shows(ratatat(hands(4, 9, 4), limit=1), winners=[ANA, CY], places=[1, 3, 1])


def test_knocking_and_being_young_change_no_score() -> None:
    shows(ratatat(hands(9, 1, 5, knocker=ANA), young=[BO]), totals=[9, 1, 5])


def test_the_deal_moves_to_the_next_player_still_in() -> None:
    match = ratatat(end="bust", limit=30, dealer=CY)
    assert (match.state.dealer, match.state.leader) == (CY, ANA)
    play(match, hands(30, 1, 1))
    assert (match.state.dealer, match.state.leader) == (BO, CY)


def test_reaching_the_limit_busts_and_that_player_sits_out() -> None:
    match = ratatat(*[hands(33, 33, 0)] * 3, hands(1, 0, 0), end="bust")
    shows(match, totals=[100, 99, 0], busted=[ANA], over=False)
    shows(play(match, hands(20, 1, 0)), totals=[100, 100, 0], winners=[CY])
    assert log(match)[-1] == "Round 5: Bo 1, Cy 0. Bo went bust!"


def test_when_the_last_bust_together_the_lowest_of_them_wins() -> None:
    match = ratatat(hands(20, 19, 19), hands(None, 9, 8), end="bust", limit=20)
    shows(match, totals=[20, 28, 27], busted=[ANA, BO, CY], winners=[CY], places=[3, 2, 1])


def test_the_round_in_play_when_time_is_up_counts() -> None:
    match = ratatat(*[hands(1, 2, 3)] * 4, TIME_UP, end="time")
    shows(match, over=False)
    shows(play(match, hands(9, 0, 0)), totals=[13, 8, 12], winners=[BO])


def test_a_round_after_the_end_is_kept_but_does_not_count() -> None:
    match = ratatat(hands(1, 2, 3), hands(30, 0, 0), limit=1)
    shows(match, totals=[1, 2, 3], winners=[ANA])
    assert log(match)[1] == "A round after the end, which doesn't count"


def test_a_missing_score_counts_0_and_keeps_the_game_open() -> None:
    match = ratatat(hands(1, None, 3), limit=1)
    shows(match, totals=[1, 0, 3], over=False, missing=[{"round": 1, "seat": BO}])
    shows(play(match, do("leave", seat=BO)), winners=[ANA], missing=[])


def test_a_latecomer_starts_on_the_highest_total_still_in_which_can_be_edited() -> None:
    match = ratatat(hands(30, 12, 5), do("join", name="Dee"), end="bust", limit=30)
    shows(match, totals=[30, 12, 5, 12])
    shows(play(match, do("set_total", seat=3, total=7), hands(None, 1, 1, 1)), totals=[30, 13, 6, 8])


def test_a_full_table_takes_nobody_until_someone_leaves() -> None:
    match = ratatat(players=6)
    refuses(match, do("join", name="Gus"), "The table is full")
    assert play(match, do("leave", seat=BO), do("join", name="Gus")).state.present == [0, 2, 3, 4, 5, 6]


def test_whoever_leaves_passes_the_deal_on_and_comes_last() -> None:
    match = ratatat(hands(5, 0, 9), do("leave", seat=BO))
    shows(match, dealer=CY, places=[1, 3, 2])
    refuses(match, do("leave", seat=BO), "Bo has left the game.")
    shows(play(match, do("leave", seat=ANA)), winners=[CY])


def test_a_total_set_by_hand_busts_or_brings_back() -> None:
    match = ratatat(do("set_total", seat=ANA, total=100), end="bust")
    shows(match, busted=[ANA], dealer=BO)
    refuses(match, do("turn", seat=ANA), "Ana is bust and can't deal.")
    shows(play(match, do("set_total", seat=ANA, total=99), do("turn", seat=ANA)), busted=[], dealer=ANA)


def test_ending_early_keeps_the_standings_and_playing_on_resumes() -> None:
    match = ratatat(hands(5, 1, 9), do("end"))
    shows(match, winners=[BO])
    shows(play(match, do("play_on")), over=False, dealer=BO)


def test_playing_on_brings_back_only_those_who_missed_no_round() -> None:
    match = ratatat(hands(20, 9, 0), hands(None, 11, 0), end="bust", limit=20)
    refuses(match, do("play_on"), "The game would be over again at once.")
    shows(play(match, do("play_on", options={"limit": 50})), over=False, busted=[ANA])


def test_a_new_ending_takes_its_own_usual_limit() -> None:
    match = ratatat(do("rules", options={"end": "rounds"}), end="bust", limit=250)
    assert (match.state.limit, match.state.options.limit) == (3, None)


def test_after_a_change_of_ending_a_bust_player_can_be_brought_back() -> None:
    rounds = do("rules", options={"end": "rounds", "limit": 5})
    match = ratatat(hands(30, 1, 1), hands(None, 1, 1), rounds, end="bust", limit=30)
    shows(match, busted=[ANA])
    shows(play(match, do("set_total", seat=ANA, total=12)), busted=[])


def test_the_clock_runs_for_20_minutes_and_stops_at_0() -> None:
    sheet = ratatat(end="time").state
    assert [sheet.seconds_left(START, minute(at)) for at in (-5, 0, 5, 20, 99)] == [1200, 1200, 900, 0, 0]


def test_the_clock_pauses_and_survives_a_restart() -> None:
    match = ratatat(do("clock", running=False, at=minute(4)), end="time", limit=10)
    match = Match.read(match.written())
    assert match.state.seconds_left(START, minute(50)) == 6 * 60
    refuses(match, do("clock", running=False), "The clock is already paused.")
    play(match, do("clock", running=True, at=minute(60)))
    assert match.state.seconds_left(START, minute(61)) == 5 * 60
    refuses(match, do("clock", running=True), "The clock is already running.")


def test_more_minutes_take_back_time_up() -> None:
    match = ratatat(TIME_UP, do("rules", options={"limit": 30}), hands(1, 2, 3), end="time")
    assert (match.over, match.state.seconds_left(START, minute(21))) == (False, 9 * 60)


def test_playing_on_starts_a_fresh_clock() -> None:
    match = ratatat(TIME_UP, hands(1, 2, 3), do("play_on", options={"limit": 5}, at=minute(40)), end="time")
    assert (match.over, match.state.seconds_left(START, minute(41))) == (False, 4 * 60)


def test_a_draft_is_filled_in_any_order_and_becomes_a_round() -> None:
    sheet = ratatat().state
    draft = Draft().with_hand(CY, 0).with_knocker(CY).with_hand(ANA, 7)
    for card in (1, 2, 3, 4):
        assert (draft.waiting(sheet), draft.moves_if_whole(sheet, START, START)) == ([BO], [])
        draft = draft.with_card(BO, card)
    (move,) = draft.moves_if_whole(sheet, START, START)
    assert move.written() == hands(7, [1, 2, 3, 4], 0, knocker=CY)
    assert draft.with_card(BO, 9).cards(BO) == (9,)


def test_a_draft_is_saved_with_the_game() -> None:
    match = ratatat()
    match.draft = Draft().with_hand(ANA, 0).with_card(CY, 5).with_knocker(BO)
    assert Match.read(match.written()).draft == match.draft


def test_a_draft_leaves_out_whoever_is_bust() -> None:
    sheet = ratatat(hands(30, 0, 0), end="bust", limit=30).state
    (move,) = Draft(hands={ANA: 1, BO: 2, CY: 3}, knocker=ANA).moves_if_whole(sheet, START, START)
    assert move.written() == hands(None, 2, 3)


def test_a_draft_finished_after_the_clock_ran_out_is_the_last_round() -> None:
    match, draft = ratatat(end="time"), Draft(hands={ANA: 1, BO: 2, CY: 3})
    match.play(*draft.moves_if_whole(match.state, START, minute(19.9)))
    shows(match, over=False)
    match.play(*draft.moves_if_whole(match.state, START, minute(20)))
    shows(match, totals=[2, 4, 6], winners=[ANA])
    with pytest.raises(Refused, match="The last round has been played"):
        ScoreRound().plan(Situation(match.state, draft, START, minute(21)))


NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def at(minutes):
    return NOON + timedelta(minutes=minutes)


@pytest.mark.parametrize(
    ("before", "after", "left"),
    [([], [], 14), ([do("clock", running=False, at=at(2))], [do("clock", running=True, at=at(60))], 17)],
)
def test_the_clock_stands_still_while_the_game_is_over(before, after, left):
    match = ratatat(*before, do("end", at=at(5)), do("play_on", at=at(60)), *after, end="time")
    assert match.state.seconds_left(NOON, at(61)) == left * 60
