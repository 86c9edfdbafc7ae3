"""Putting a purchase into the turn it belongs to, when "next turn" was forgotten or tapped too soon."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from companion.game import Refused
from companion.game.moves import HandTurn, Move
from companion.kit.seats import left_of
from companion.match.view import MatchView
from companion.riches.moves import TRADES, Next
from companion.riches.state import Sewer

MOST_CATCH_UPS = 30  # a limit, since trying each one replays the later moves


class Claim(NamedTuple):
    """A player who may really have made a purchase."""

    seat: int
    earlier: bool  # the purchase belongs in their previous turn, not their next


class Reading(NamedTuple):
    moves: list[Move]
    buyers: dict[int, int]  # the buyer's seat for each later purchase, by the move's present index
    turn: int  # whose turn it would be now


def turns_until(sewer: Sewer, seat: int) -> list[Move]:
    """The "next turn"s that bring the turn round to a player, paying everyone on the way."""
    sewer.check_present(seat)
    turn, nexts = sewer.turn, []
    while turn != seat:
        turn = left_of(turn, sewer.present)
        nexts.append(Next())
    return list(nexts)


def claims(match: MatchView[Sewer], index: int) -> list[Claim]:
    """Who else may have made the purchase at `index`, each in their nearer turn, or both if as near."""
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


def in_last_turn_of(match: MatchView[Sewer], index: int, seat: int) -> list[Move]:
    """The moves, with the one at `index` moved back to the end of this player's previous turn."""
    moves = list(match.moves)
    if (end := _end_of_last_turn(match, index, seat)) is not None:
        moves.insert(end, moves.pop(index))
    return moves


def readings(match: MatchView[Sewer], index: int, seat: int) -> list[Reading]:
    """The ways to repair the moves if "next turn" was forgotten before the move at `index`.

    The app may have stayed a turn behind ever since. Or a later "next turn" was the players catching
    up, and it must then be dropped so that no income is paid twice.
    """
    nexts, rest = turns_until(match.states[index], seat), match.moves[index:]
    # A `turn` move sets the turn outright, so no catching up can come after it.
    handed = next((at for at, move in enumerate(rest) if isinstance(move, HandTurn)), len(rest))
    ends = [at for at in range(handed) if isinstance(rest[at], Next)]
    catch_ups = (ends[start : start + len(nexts)] for start in range(min(len(ends), MOST_CATCH_UPS)))
    found: list[Reading] = []
    for spare in ([], *catch_ups):
        reading = _reading(match, index, [*nexts, *(move for at, move in enumerate(rest) if at not in spare)])
        if not any((reading.buyers, reading.turn) == (one.buyers, one.turn) for one in found):
            found.append(reading)
    return found


def in_doubt(ways: Sequence[Reading]) -> int | None:
    """The index of a purchase whose buyer differs between readings. None if only the turn differs.

    It is the purchase that splits the readings most evenly, so that few questions are needed.
    """
    most_alike = {at: max(Counter(way.buyers[at] for way in ways).values()) for at in ways[0].buyers}
    return min(
        (at for at in most_alike if most_alike[at] < len(ways)), key=most_alike.__getitem__, default=None
    )


def _reading(match: MatchView[Sewer], index: int, later: Sequence[Move]) -> Reading:
    indexes = {id(move): at for at, move in enumerate(match.moves)}
    state, buyers = match.states[index], {}
    for move in later:
        if isinstance(move, TRADES):
            buyers[indexes[id(move)]] = state.turn
        with suppress(Refused):  # the correction's preview reports an impossible move
            state = match.game.apply(state, move)
    return Reading([*match.moves[:index], *later], buyers, state.turn)


def _end_of_last_turn(match: MatchView[Sewer], index: int, seat: int) -> int | None:
    return next((earlier for earlier in reversed(range(index)) if match.states[earlier].turn == seat), None)
