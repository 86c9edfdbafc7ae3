"""Putting a purchase into the turn it belongs to, when "next turn" was forgotten or tapped too soon."""

import math
from itertools import zip_longest
from typing import NamedTuple

from companion.match import Match
from companion.moves import HandTurn, Move
from companion.riches.moves import TRADES, Next
from companion.riches.state import Sewer
from companion.seats import left_of


class Claim(NamedTuple):
    """Someone whose purchase it may have been."""

    seat: int
    earlier: bool  # in their last turn, not their next


def turns_until(sewer: Sewer, seat: int) -> list[Move]:
    """The "next turn"s that bring the turn round to a player, paying everyone on the way."""
    sewer.check_present(seat)
    turn, nexts = sewer.turn, []
    while turn != seat:
        turn = left_of(turn, sewer.present)
        nexts.append(Next())
    return list(nexts)


def claims(match: Match[Sewer], index: int) -> list[Claim]:
    """For each other player, whichever of their turns is the nearer; both if they are as near."""
    before, move, _ = match.step(index)
    others = (seat for seat in before.present if seat != before.turn and isinstance(move, TRADES))
    found = []
    for seat in sorted(others, key=lambda seat: seat < before.turn):
        ahead, end = len(turns_until(before, seat)), _end_of_last_turn(match, index, seat)
        back = math.inf if end is None else before.turns_played - match.states[end].turns_played
        if back <= ahead:
            found.append(Claim(seat, earlier=True))
        if ahead <= back:
            found.append(Claim(seat, earlier=False))
    return found


def in_last_turn_of(match: Match[Sewer], index: int, seat: int) -> list[Move]:
    """The moves, with that one put back to the end of this player's last turn."""
    moves = match.moves[:]
    if (end := _end_of_last_turn(match, index, seat)) is not None:
        moves.insert(end, moves.pop(index))
    return moves


def in_turn_of(match: Match[Sewer], index: int, seat: int, caught_up: bool = False) -> list[Move]:
    """The moves as they would be had "next turn" not been forgotten before the one at `index`.

    A later "next turn" still ends a turn that was played. Only one that another follows at once was the
    table catching up, which mustn't be paid twice. With `caught_up`, the very next ones were.
    """
    nexts = turns_until(match.states[index], seat)
    rest = match.moves[index:]
    later, owed = [], len(nexts)
    for move, following in zip_longest(rest, rest[1:]):
        if owed and isinstance(move, Next) and (caught_up or isinstance(following, Next)):
            owed -= 1
        else:
            later.append(move)
        if isinstance(move, HandTurn):  # from there on, the turn is where the table put it
            owed = 0
    return [*match.moves[:index], *nexts, *later]


def _end_of_last_turn(match: Match[Sewer], index: int, seat: int) -> int | None:
    return next((earlier for earlier in reversed(range(index)) if match.states[earlier].turn == seat), None)
