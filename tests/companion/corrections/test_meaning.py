"""A correction keeps each later move's player and battle, or names the move."""

from random import Random

import pytest

from companion.corrections.preview import preview
from companion.game import Refused
from companion.game.titles import GAMES
from companion.match import Match
from companion.match.edits import rebased
from companion.riches.turns import Claim, claims
from tests.companion.random_play import propose, random_game
from tests.companion.table import (
    BO,
    NEXT,
    attack,
    augment,
    cheese,
    do,
    hands,
    log,
    meow,
    pay,
    ratatat,
    riches,
    rolls,
)


def tagged_game(key, seed):
    """Each move has its own id, and each latecomer their own name."""
    record = random_game(key, seed, 60, extras=True)
    for number, move in enumerate(record["moves"]):
        move |= {"id": str(number)} | ({"name": f"Late {number}"} if move["do"] == "join" else {})
    return Match.read(record)


def meanings(match):
    """Read from the log and the states, not from what the corrections themselves go by."""
    found, attack = {}, None
    for index, (before, move, after) in enumerate(match.steps()):
        if move.do == "round":
            found[move.id] = {
                name: hand for name, hand in zip(before.names, move.scores, strict=True) if hand is not None
            }
        elif getattr(before, "busy", False):
            side = before.dying is None and before.actor == before.battle.defender.seat
            if move.do in ("roll", "block", "take_hit", "augment", "last_life"):
                found[move.id] = (attack, side)
            elif move.do == "augment_more":
                found[move.id] = (attack, not side)
        else:
            attack = move.id
            if move.do in ("next", "cheese", "buy", "sell_pipes", "sell_bundle"):
                found[move.id] = before.names[before.turn]
            elif move.do in (
                "attack",
                "counter",
                "gamble",
                "pass",
                "thief",
                "immune",
                "leave",
                "come_back",
                "set_total",
            ):
                found[move.id] = max(
                    (name for name in after.names if match.tell(index).startswith(name)), key=len
                )
            elif move.do in ("hit", "set_posts", "set", "turn"):
                found[move.id] = before.names[move.seat]
    return found


@pytest.mark.parametrize("key", GAMES)
def test_any_move_removed_changed_or_inserted_leaves_the_others_their_players(key):
    compared = named = 0
    for seed in range(120):
        match, chance = tagged_game(key, seed), Random(seed)
        joins = [index for index, move in enumerate(match.moves) if move.do == "join"]
        at = chance.choice(joins) if joins and seed % 3 == 0 else chance.randrange(len(match.moves))
        drop, new = chance.random() < 0.7, []
        if seed % 3 and not match.game.is_over(match.states[at]):
            data = propose(key, chance, match.states[at], extras=True)
            new = [
                match.game.read_move(data | {"id": "new"} | ({"name": "New"} if data["do"] == "join" else {}))
            ]
            try:
                match.game.apply(match.states[at], new[0])
            except Refused:
                new = []
        before, replaced = meanings(match), match.moves[at]
        proposal = [*match.moves[:at], *new, *match.moves[at + drop :]]
        seen = preview(match, proposal)
        assert {move.id for move in proposal} - {move.id for move in seen.moves} == {
            proposal[casualty.position].id for casualty in seen.casualties
        }
        match.amend(seen.moves)
        heir = {"New": replaced.name} if drop and replaced.do == "join" else {}
        for move_id, now in meanings(match).items():
            if move_id == "new":
                continue
            was = before[move_id]
            if isinstance(now, dict):
                now = {heir.get(name, name): hand for name, hand in now.items()}
                was = {name: hand for name, hand in was.items() if name in now or name in match.state.names}
            elif isinstance(now, tuple):
                now = (replaced.id if now[0] == "new" and drop else now[0], now[1])
            else:
                now = heir.get(now, now)
            assert (seed, move_id, now) == (seed, move_id, was)
            compared += 1
        named += len(seen.casualties)
    assert compared > 500 and named > 10


def test_a_join_put_into_the_past_leaves_later_rounds_asking_for_their_score():
    match = ratatat(hands(1, 2), do("join", name="Cy"), hands(3, 4, 5), players=2, limit=9)
    match.amend(preview(match, [match.game.read_move(do("join", name="Dee")), *match.moves]).moves)
    assert log(match)[1::2] == ["Round 1: Ana 1, Bo 2, Dee ?", "Round 2: Ana 3, Bo 4, Dee ?, Cy 5"]


def test_removing_a_join_names_that_players_moves_and_reseats_the_rest():
    joins = [do("join", name=name) for name in ("Cy", "Dee")]
    match = riches(*joins, NEXT, NEXT, cheese("red"), NEXT, pay(3, 0, 2), cheese("blue"), players=2)
    seen = preview(match, match.moves[1:], let_shift=True)
    assert [(one.number, one.reason) for one in seen.casualties] == [
        (n, "Cy is no longer in the game.") for n in (5, 6)
    ]
    match.amend(seen.moves)
    assert log(match)[-2:] == ["Dee paid 2 to Ana", "Dee bought blue cheese"]


def test_with_two_players_a_purchase_may_be_the_others_last_turn_or_next():
    assert claims(riches(NEXT, NEXT, cheese("red"), players=2), 2) == [Claim(BO, True), Claim(BO, False)]
    assert claims(riches(cheese("red"), players=2), 0) == [Claim(BO, False)]


def test_a_correction_takes_in_anothers_undo_but_not_a_change_to_the_same_move():
    one, two, three, mine = meow(*(do("hit", seat=seat) for seat in (0, 1, 2)), do("pass", by=0)).moves
    assert rebased([one, two, three], [mine, two, three], [one, two]) == [mine, two]
    assert rebased([one, two, three], [one, two, mine], [one, two]) is None


def tally(match):
    battle = match.state.battle
    return battle.attacker.augments, battle.defender.augments


@pytest.mark.parametrize(
    ("cards", "removed", "left"),
    [
        ([augment(2), do("augment_more", cards=[1])], 3, ((), (1,))),
        ([augment(2), augment(1), augment(1)], 4, ((), (2, 1))),
        ([augment(2), augment(2), do("augment_more", cards=[1])], 4, ((1,), (2,))),
    ],
)
def test_removing_an_augment_leaves_the_others_with_their_sides(cards, removed, left):
    match = meow(attack("melee"), *rolls(4, 3), *cards)
    seen = preview(match, match.moves[:removed] + match.moves[removed + 1 :])
    match.amend(seen.moves)
    assert (seen.casualties, tally(match)) == ((), left)


def test_an_augment_put_before_another_joins_its_go():
    match = meow(attack("melee"), *rolls(4, 3), augment(2) | {"id": "old"})
    match.amend(preview(match, [*match.moves[:3], match.game.read_move(augment(1)), match.moves[3]]).moves)
    assert (tally(match), match.moves[-1].id) == (((), (1, 2)), "old")


def test_an_attackers_augment_is_named_once_it_has_nothing_to_answer():
    match = meow(attack("melee"), *rolls(4, 3), augment(2), augment(1))
    assert [one.number for one in preview(match, match.moves[:3] + match.moves[4:]).casualties] == [5]
