"""Putting purchases into the turn they belong to, when "next turn" was forgotten."""

from companion.match import Match
from companion.moves import Move
from companion.riches.moves import TRADES, Next
from companion.riches.state import Sewer
from companion.seats import left_of


def turns_until(sewer: Sewer, seat: int) -> list[Move]:
    """The "next turn"s that bring the turn round to a player, paying everyone on the way."""
    sewer.check_present(seat)
    turn, nexts = sewer.turn, []
    while turn != seat:
        turn = left_of(turn, sewer.present)
        nexts.append(Next())
    return list(nexts)


def could_have_been(match: Match[Sewer], index: int) -> list[int]:
    """Who else a move may have been meant for, in the order of their turns."""
    before, move, _ = match.step(index)
    others = (seat for seat in before.present if seat != before.turn and isinstance(move, TRADES))
    return sorted(others, key=lambda seat: seat < before.turn)


def in_turn_of(match: Match[Sewer], index: int, seat: int) -> list[Move]:
    """The moves as they would be had "next turn" not been forgotten before the one at `index`."""
    nexts = turns_until(match.states[index], seat)
    later, owed = [], len(nexts)
    for move in match.moves[index:]:
        # If the table has caught up since, those are the same turns and mustn't be paid twice.
        if owed and isinstance(move, Next):
            owed -= 1
        else:
            later.append(move)
    return [*match.moves[:index], *nexts, *later]
