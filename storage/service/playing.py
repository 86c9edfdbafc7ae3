"""What a command does to a game's moves."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from companion.intents import Plan, Situation
from companion.match import Match
from companion.moves import Join, Move
from companion.refusal import Refused, TooLate
from companion.words import phrase
from storage.clock import now
from storage.service.changes import MOVED_ON, Change, Kind, check_not_entered
from storage.service.commands import Amend, Enter, Play, Redo, Undo
from storage.service.sender import Sender

MoveCommand = Play | Enter | Undo | Redo | Amend


class Effect(NamedTuple):
    kind: Kind
    words: str = ""
    moves: Sequence[Move] = ()


def carry_out(match: Match[Any], command: MoveCommand, sender: Sender, missed: Sequence[Change]) -> Effect:
    match command:
        case Undo():
            words = phrase("Took back: {what}", what=match.undo_words)
            match.undo()
            return Effect(Kind.STEP, words)
        case Redo():
            match.redo()
            return Effect(Kind.STEP)
        case Amend():
            match.amend([_amended(match, move, sender) for move in command.moves])
            return Effect(Kind.STEP, phrase("The game was corrected"))
    plan = _plan(match, command, now())
    if plan.moves:
        check_not_entered(plan.moves, sender, missed)
    return follow(match, plan, sender)


def rehearse(past: Match[Any], command: Play | Enter, sender: Sender, following: Move | None) -> Effect:
    """Make a move in a scratch copy of the past. Nothing is saved until the correction is sent whole."""
    return follow(past, _plan(past, command, None, following), sender)


def _plan(
    match: Match[Any], command: Play | Enter, moment: datetime | None, following: Move | None = None
) -> Plan:
    game, state = match.game, match.state
    if isinstance(command, Play):
        moves = [game.read_move(data) for data in command.moves]
        _check_seat(command, game.player_of(state, moves[0]))
        return Plan(moves, match.draft)
    intent = game.read_intent(command.intent)
    _check_seat(command, intent.player(state))
    return intent.plan(Situation(state, match.draft, match.head.started, moment, following))


def _check_seat(command: Play | Enter, seat: int | None) -> None:
    if command.seat != seat:
        raise TooLate(MOVED_ON)


def follow(match: Match[Any], plan: Plan, sender: Sender) -> Effect:
    waited_for = match.game.waiting_for(match.state)
    match.play(*(_signed(move, sender) for move in plan.moves))
    match.draft = plan.draft
    if not plan.moves:
        return Effect(Kind.NOTE)
    same = match.game.waiting_for(match.state) == waited_for
    return Effect(Kind.MOVE if same else Kind.STEP, match.told(len(match.moves) - 1), plan.moves)


def _amended(match: Match[Any], move: int | dict[str, Any], sender: Sender) -> Move:
    if isinstance(move, dict):
        return _signed(match.game.read_move(move), sender)
    if move >= len(match.moves):
        raise Refused(phrase("That move is no longer in the game."))
    return match.moves[move]


def _signed(move: Move, sender: Sender) -> Move:
    if isinstance(move, Join):
        sender.check_host()
    return move.signed(secrets.token_hex(4), now().replace(microsecond=0), sender.author)
