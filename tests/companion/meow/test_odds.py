"""The odds shown, the guide's short cuts, and the dice."""

import secrets
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from companion.game.moves import Move
from companion.kit import dice
from companion.meow import guide
from companion.meow.game import GAME
from companion.meow.moves import CALLS, KINDS, KindWord, Roll, Stand, TakeHit
from companion.meow.state import Fight, Wait
from tests.companion.table import (
    BLOCK,
    BO,
    FAILS,
    STAND,
    Data,
    attack,
    augment,
    do,
    meow,
    play,
    rolls,
    shows,
)

FACES = range(1, 7)


@cache
def enumerated(fight: Fight) -> Fraction:
    """The chance of a hit when every face is played through the rules and nobody plays a card."""
    if fight.battle is None:
        return Fraction(0)
    moves: list[Move] = [Roll(face=face) for face in FACES]
    if not fight.battle.can_roll:
        moves = [Stand() if fight.battle.wait is Wait.AUGMENTS else TakeHit()]
    afters = [GAME.apply(fight, move) for move in moves]
    return Fraction(
        sum(1 if after.posts != fight.posts else enumerated(after) for after in afters), len(moves)
    )


@pytest.mark.parametrize("kind", KINDS)
def test_the_plain_odds(kind: KindWord) -> None:
    printed = {"feral": "1/2", "surprise": "1/6", "focused": "1", "melee": "7/12", "army": "1603/1728"}
    for call in CALLS.get(kind, (None,)):
        fight = meow(attack(kind, call)).state
        assert enumerated(fight) == guide.PLAIN_ODDS[kind] == guide.hit_odds(fight.battle)
    assert guide.PLAIN_ODDS[kind] == Fraction(printed[kind])


@pytest.mark.parametrize(("bonus", "chance"), [(0, "2/3"), (1, "5/6"), (2, "1"), (3, "1")])
def test_the_odds_of_a_block(bonus: int, chance: str) -> None:
    fight = meow(attack("focused"), BLOCK, *[augment(1)] * bonus).state
    assert guide.block_holds(bonus) == 1 - enumerated(fight) == Fraction(chance)
    assert guide.hit_odds(fight.battle) == enumerated(fight)


@pytest.mark.parametrize("all_three", [False, True])
@pytest.mark.parametrize(
    "start",
    [
        [attack("melee")],
        [attack("army")],
        [attack("army"), *FAILS],
        [attack("army"), *FAILS, *FAILS],
    ],
)
def test_the_odds_at_every_step_of_a_melee(start: list[Data], all_three: bool) -> None:
    for first, second in product(FACES, FACES):
        for rest in ([*rolls(second), augment(2), augment(1)], [BLOCK, augment(1)]):
            match = meow(*start, *rolls(first), *rest, army_all_three=all_three)
            for fight in match.states[len(start) :]:
                assert guide.hit_odds(fight.battle) == enumerated(fight)


def test_the_odds_of_a_last_life() -> None:
    saved = [
        meow(do("hit", seat=BO), do("last_life", call=call, face=face), posts=1).state.posts[BO]
        for call, face in product(FACES, FACES)
    ]
    assert Fraction(sum(saved), len(saved)) == guide.ONE_FACE


@pytest.mark.parametrize(("face", "words"), [(3, ["roll"]), (4, ["roll", "stand"])])
def test_a_defender_who_wins_the_roll_need_not_stand(face: int, words: list[str]) -> None:
    fight = meow(attack("melee"), *rolls(3)).state
    assert [move.do for move in guide.roll_moves(fight, Roll(face=face))] == words


def test_each_tap_on_an_augment_goes_to_the_side_that_it_names() -> None:
    match, tallies = meow(attack("melee"), *rolls(5, 2)), []
    for seat, card in ((1, 2), (1, 1), (1, 2), (0, 1), (0, 1)):
        match.play(guide.augment_for(match.state, seat, card))
        tallies.append((match.state.battle.attacker.tally, match.state.battle.defender.tally))
    assert tallies == [(5, 4), (5, 5), (5, 7), (6, 7), (7, 7)]
    shows(play(match, STAND), posts=[3, 2, 3])


def test_a_die_is_one_secret_choice_among_the_six_faces(monkeypatch: pytest.MonkeyPatch) -> None:
    picks = iter(range(6))
    monkeypatch.setattr(secrets, "choice", lambda faces: faces[next(picks)])
    assert [dice.roll() for _ in range(6)] == [1, 2, 3, 4, 5, 6]


def test_the_dice_are_fair() -> None:
    counts = Counter(dice.roll() for _ in range(60_000))
    assert sorted(counts) == list(FACES)
    # Chi-squared with 5 degrees of freedom: a fair die passes 70 once in ten million million runs.
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 70
