"""Recent changes, and whether a command from a screen that hadn't seen them is still valid."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Any

from companion.game import TooLate
from companion.game.moves import Move
from companion.match import Match
from companion.match.view import MatchView
from companion.words import phrase, reshaped
from storage.clock import now
from storage.service.commands import Amend, Annotate, Command, GameCommand, Mark, Redo, Undo
from storage.service.sender import Sender

CHANGES_REMEMBERED = 200
LONGEST_PAUSE_IN_A_RUN = timedelta(seconds=2)
MOVED_ON = phrase("The game had moved on. Your tap wasn't counted.")


class Kind(Enum):
    NOTE = auto()  # nothing that Undo takes back, such as the game's status
    MOVE = auto()  # a move or a piece of one that doesn't change `Game.waiting_for`
    STEP = auto()  # a move that changes `Game.waiting_for`, or any change to past moves


@dataclass(frozen=True)
class Change:
    command: Command
    sender: Sender
    game: str = ""  # empty if the change isn't to one particular game
    revision: int = 0
    kind: Kind = Kind.NOTE
    words: str = ""
    moves: Sequence[Move] = ()
    at: datetime = field(default_factory=lambda: now(), compare=False)


class RecentChanges:
    def __init__(self) -> None:
        self._changes: deque[Change] = deque(maxlen=CHANGES_REMEMBERED)

    def add(self, change: Change) -> None:
        self._changes.append(change)

    def since(self, match: Match[Any], revision: int) -> list[Change] | None:
        """The changes after `revision`, or None if some are forgotten or came from another process."""
        if revision == match.head.revision:
            return []
        since = [change for change in self._changes if change.game == match.id and change.revision > revision]
        return since if len(since) == match.head.revision - revision else None

    def latest(self, match: MatchView[Any]) -> Change | None:
        """The last change to a game's moves, or None if this process didn't see all that followed."""
        revision = match.head.revision
        for change in reversed(self._changes):
            if change.game == match.id and change.revision == revision:
                if change.kind is not Kind.NOTE:
                    return change
                revision -= 1
        return None

    def run_of(self, match: Match[Any], sender: Sender) -> Move | None:
        """The move made by this phone's last tap, if that was just now and on a repeating button."""
        revision, since = match.head.revision, now() - LONGEST_PAUSE_IN_A_RUN
        for change in reversed(self._changes):
            if change.game != match.id:
                continue
            if change.revision != revision or change.kind is Kind.STEP or change.at < since:
                break
            if change.sender.phone == sender.phone:
                repeats = isinstance(change.command, GameCommand) and change.command.repeats
                return change.moves[0] if repeats and len(change.moves) == 1 else None
            revision -= 1
        return None


def is_duplicate(command: GameCommand, sender: Sender, missed: Sequence[Change]) -> bool:
    own = (change for change in missed if change.sender.phone == sender.phone)
    return not command.repeats and any(change.command == command for change in own)


def check_in_time(command: GameCommand, sender: Sender, missed: Sequence[Change] | None) -> None:
    if missed is None:
        raise _beaten_by(phrase("Another screen"), "")
    for change in reversed(missed):  # report the latest change, which the sender's screen shows by now
        own = change.sender.phone == sender.phone
        if _unsettles(change, command, own):
            if not own:
                raise _too_late(change)
            if not _both_repeat(command, change.command):
                raise TooLate(MOVED_ON)


def check_not_entered(moves: Sequence[Move], sender: Sender, missed: Sequence[Change]) -> None:
    """Refuse moves that another phone has just entered: two people entering one purchase mean it once."""
    for change in reversed(missed):
        if change.sender.phone != sender.phone and _meanings(change.moves) == _meanings(moves):
            raise _too_late(change)


def _unsettles(change: Change, command: GameCommand, own: bool) -> bool:
    if isinstance(command, Annotate) and isinstance(change.command, Annotate):
        return True
    if isinstance(command, Mark):  # don't delete or abandon a game with moves or a note that weren't seen
        return not own and not isinstance(change.command, Mark)
    if change.kind is not Kind.MOVE:
        return change.kind is Kind.STEP
    if isinstance(command, Amend):  # an Amend lists every move, so it would drop a new one
        return bool(change.moves)
    # Undo and Redo refer to the last move that this phone showed.
    return isinstance(command, Undo | Redo) and not own


def _both_repeat(command: GameCommand, earlier: Command) -> bool:
    """Quick repeated taps, such as Undo after Undo, are valid before the screen has caught up."""
    return command.repeats and isinstance(earlier, GameCommand) and earlier.repeats


def _too_late(change: Change) -> TooLate:
    author = change.sender.author
    return _beaten_by(author.words if author else phrase("Another screen"), change.words)


def _beaten_by(who: str, words: str) -> TooLate:
    if not words:
        return TooLate(phrase("{who} was first. Your tap wasn't counted.", who=who))
    what = reshaped(_unpunctuated, words)
    return TooLate(phrase("{who} was first: {what}. Your tap wasn't counted.", who=who, what=what))


def _unpunctuated(text: str) -> str:
    return text.rstrip(".!")


def _meanings(moves: Sequence[Move]) -> list[dict[str, Any]]:
    return [move.meaning() for move in moves]
