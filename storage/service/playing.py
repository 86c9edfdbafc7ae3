"""What a command does to a game's moves."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from companion.corrections.preview import preview, reach_of_new_rule
from companion.game import AskFirst, Refused, TooLate
from companion.game.intents import Plan, Situation
from companion.game.moves import Join, Move
from companion.match import ImpossibleMove, Match
from companion.match.edits import Edit
from companion.match.view import MatchView
from companion.record.model import Dating
from companion.words import phrase
from storage.clock import now
from storage.service.changes import MOVED_ON, Change, Kind, check_not_entered
from storage.service.commands import Amend, Enter, Play, Redo, Undo
from storage.service.dating import Ending, note_finishing, note_reopening
from storage.service.sender import Sender

MoveCommand = Play | Enter | Undo | Redo | Amend
A_SLIP = timedelta(seconds=5)  # if an ending is undone this soon, no pause of the clock is logged for it


class Effect(NamedTuple):
    kind: Kind
    words: str = ""
    moves: Sequence[Move] = ()


def why_not_in_play(match: MatchView[Any]) -> str:
    if match.head.copy_of:
        return phrase("This is a copy, and another version of the game counts.")
    if match.head.deleted:
        return phrase("This game was deleted.")
    return phrase("This game was abandoned.") if match.head.status == "abandoned" else ""


def carry_out(
    match: Match[Any],
    command: MoveCommand,
    sender: Sender,
    missed: Sequence[Change],
    run: Move | None,
    dating: Dating | None,
) -> Effect:
    """`run` is the move that this phone's quick taps have been adding to, if any."""
    if why := why_not_in_play(match):
        raise Refused(why)
    ending = Ending.of(match)
    if isinstance(command, Play | Enter):
        effect = _go_on(match, command, sender, missed, run, dating)
    else:
        effect = _revise(match, command, sender)
    if ending and not match.over:
        note_reopening(match, ending)
        if isinstance(command, Undo | Amend):
            _make_up_for_ending(match, ending.move.at, sender)
    elif effect.moves and match.over and not ending:
        note_finishing(match)
    return effect


def _revise(match: Match[Any], command: Undo | Redo | Amend, sender: Sender) -> Effect:
    match command:
        case Undo():
            _check_own_undo(match, command, sender)
            words, kind = phrase("Took back: {what}", what=match.undo_words), _kind_of(match.next_undo)
            match.undo()
            return Effect(kind, words)
        case Redo():
            kind = _kind_of(match.redoable[-1] if match.redoable else None)
            match.redo()
            return Effect(kind)
        case Amend():
            _amend(match, command, sender)
            return Effect(Kind.STEP, phrase("The game was corrected"))


def _go_on(
    match: Match[Any],
    command: Play | Enter,
    sender: Sender,
    missed: Sequence[Change],
    run: Move | None,
    dating: Dating | None,
) -> Effect:
    plan = _plan(match, command, now())
    if plan.moves:
        check_not_entered(plan.moves, sender, missed)
        _check_draft_survives(match, plan, command)
    added = _add_to(run, match, plan.moves[0]) if run and command.repeats and len(plan.moves) == 1 else None
    return (
        added
        or _apply_to_last_play(match, plan, command, sender)
        or follow(match, plan, sender, now(), dating)
    )


def _check_own_undo(match: Match[Any], command: Undo, sender: Sender) -> None:
    """Ask before undoing someone else's move. Checked here, as a quick second tap outruns the screen."""
    author = match.undo_author
    if author and sender.author and author != sender.author and not command.confirmed:
        raise AskFirst(
            phrase("{who} entered this: {what}", who=author.words, what=match.undo_words),
            title=phrase("Undo someone else's move?"),
            yes=phrase("Take it back"),
            no=phrase("Leave it"),
        )


def _check_draft_survives(match: Match[Any], plan: Plan, command: Play | Enter) -> None:
    if match.draft_so_far.is_empty or plan.draft or command.confirmed or match.over:
        return
    if match.game.is_over(_checked(match, plan.moves)):
        raise AskFirst(
            phrase("That would end the game, and this round's scores wouldn't count."),
            title=phrase("A round is half entered"),
            yes=phrase("End it without"),
            no=phrase("Finish the round first"),
        )


def _apply_to_last_play(
    match: Match[Any], plan: Plan, command: Play | Enter, sender: Sender
) -> Effect | None:
    reach = reach_of_new_rule(match, plan.moves[0]) if len(plan.moves) == 1 else None
    if reach is None:
        return None
    if reach.ends_game and not command.confirmed:
        raise AskFirst(
            phrase("It applies to the last move too"),
            title=phrase("That ends the game now"),
            yes=phrase("Play by these rules"),
            no=phrase("Cancel"),
        )
    index = reach.before
    rule = _signed(plan.moves[0], sender, match.moves[index].at)
    match.amend([*match.moves[:index], rule, *match.moves[index:]], by=sender.author)
    return Effect(Kind.STEP, match.told(index), [rule])


def _make_up_for_ending(match: Match[Any], ended_at: datetime | None, sender: Sender) -> None:
    """When an ending is taken back, pause the game's clock for the time that the game was over."""
    if ended_at and now() - ended_at > A_SLIP:
        pause = zip(match.game.pause(match.state), (ended_at, now()), strict=False)
        match.play(*(_signed(move, sender, at) for move, at in pause))


def _add_to(run: Move, match: Match[Any], tapped: Move) -> Effect | None:
    """Fold a quick tap into this phone's last move, so that +1, +1 is +2. None if it can't be folded."""
    together = match.game.run_together(run, tapped)
    if together is None or match.over:
        return None
    index = next(at for at in reversed(range(len(match.moves))) if match.moves[at].id == run.id)
    if together:
        with suppress(ImpossibleMove):  # the larger move would end the game before others' later moves
            match.amend_quietly([*match.moves[:index], *together, *match.moves[index + 1 :]])
            return Effect(Kind.MOVE, match.told(index), together)
    elif (last := match.next_undo) and (last.at, last.drop) == (index, 1):
        match.undo()
        match.redoable.clear()
        return Effect(Kind.MOVE, phrase("Those taps cancelled out"))
    return None


def put_in_by(command: MoveCommand, match: Match[Any]) -> list[Move]:
    """The new moves of a correction."""
    entries = command.moves if isinstance(command, Amend) else ()
    return [match.game.read_move(entry) for entry in entries if isinstance(entry, dict)]


def play_in_the_past(
    past: Match[Any], command: Play | Enter, sender: Sender, following: Move | None
) -> Effect:
    """Make a move in a scratch copy from `Match.up_to`. Nothing is saved until the `Amend` is sent."""
    return follow(past, _plan(past, command, None, following), sender, None)


def _plan(
    match: Match[Any], command: Play | Enter, moment: datetime | None, following: Move | None = None
) -> Plan:
    game, state = match.game, match.state
    if isinstance(command, Play):
        moves = [game.read_move(data) for data in command.moves]
        _check_seat(command, game.player_of(state, moves[0]))
        return Plan(moves)
    intent = game.read_intent(command.intent)
    _check_seat(command, intent.player(state))
    return intent.plan(Situation(state, match.draft_so_far, match.head.start, moment, following))


def _check_seat(command: Play | Enter, seat: int | None) -> None:
    if command.seat != seat:
        raise TooLate(MOVED_ON)


def follow(
    match: Match[Any], plan: Plan, sender: Sender, moment: datetime | None, dating: Dating | None = None
) -> Effect:
    game, state = match.game, match.state
    moves = [_signed(move, sender, now()) for move in plan.moves]
    if plan.draft and moves:
        match.finish_draft(*moves)
    elif plan.draft:
        match.enter(plan.draft, sender.author)
        return Effect(Kind.MOVE)
    elif moves:
        after = _checked(match, moves)
        # Someone leaving may have been the only one whom a half-entered round was waiting for.
        scored = match.draft.moves_if_whole(after, match.head.start, moment) if match.draft else []
        moves += (_signed(move, sender, now()) for move in scored)
        match.play(*moves, draft=game.draft_type() if scored else None, dating=dating)
    else:
        return Effect(Kind.NOTE)
    same = game.waiting_for(match.state) == game.waiting_for(state)
    return Effect(Kind.MOVE if same else Kind.STEP, match.told(len(match.moves) - 1), moves)


def _checked(match: Match[Any], moves: Sequence[Move]) -> Any:
    """The state after these new moves. Raises Refused if one of them can't be entered."""
    state = match.state
    for move in moves:
        before, state = state, match.game.apply(state, move)
        match.game.check_entry(before, move)
    return state


def _kind_of(edit: Edit | None) -> Kind:
    """Undoing or redoing one hand of a draft is no STEP, so the others can still enter theirs."""
    return Kind.STEP if edit and edit.changes_moves else Kind.MOVE


def _amend(match: Match[Any], command: Amend, sender: Sender) -> None:
    seen = preview(match, list(_amended(match, command, sender)), let_shift=True)
    if seen.casualties:
        raise Refused(seen.casualties[0].reason)
    match.amend(seen.moves, by=sender.author)


def _amended(match: Match[Any], command: Amend, sender: Sender) -> Iterator[Move]:
    place = 0  # the index of the old move that a new one would replace or go before
    for entry in command.moves:
        if isinstance(entry, dict):
            # A new move takes that old move's time, since the clock and the evenings use move times.
            then = match.moves[place].at if place < len(match.moves) else now()
            yield _signed(match.game.read_move(entry), sender, then)
        elif entry < len(match.moves):
            place = entry + 1
            yield match.moves[entry]
        else:
            raise Refused(phrase("That move is no longer in the game."))


def _signed(move: Move, sender: Sender, at: datetime | None) -> Move:
    if isinstance(move, Join):
        sender.check_host()
    return move.signed(secrets.token_hex(4), at and at.replace(microsecond=0), sender.author)
