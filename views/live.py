"""The one door for a move: check it, save it, tell every screen."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Protocol, TypeVar

from companion.game import Refused
from companion.match import Match
from companion.moves import Join, Move
from companion.reading import Tolerant
from storage.disk import cause
from storage.library import Library, now
from views.surroundings import Surroundings

T = TypeVar("T")
CHANGES_REMEMBERED = 200


class TooLate(Refused):
    """The tap was made on a screen that someone else had already moved on."""


@dataclass(frozen=True)
class Origin:
    """Where a tap came from."""

    phone: str
    guest: bool = False
    name: str | None = None  # who holds the phone, while the game is shared
    seen: int = 0  # the revision that was in front of them


class Kind(Enum):
    DRAFT = auto()  # part of a move, such as one seat's score
    MOVE = auto()  # a move that leaves the table waiting for the same thing
    STEP = auto()  # a move that takes the table on, or any change to past moves


@dataclass(frozen=True)
class Change:
    game_id: str
    revision: int
    origin: Origin
    kind: Kind
    words: str
    moves: Sequence[Move] = field(default=())


class Listener(Protocol):
    def follow(self, changes: Sequence[Change]) -> None: ...


class Live:
    def __init__(self, library: Library, surroundings: Surroundings) -> None:
        self.library = library
        self.surroundings = surroundings
        self.listeners: set[Listener] = set()
        self.drawing_turn = asyncio.Lock()  # held by a phone while it shows another's move
        self.not_saved: str | None = None  # why, while something is in memory only
        self._changes: deque[Change] = deque(maxlen=CHANGES_REMEMBERED)
        self._untold: list[Change] = []
        self._dirty = False
        self._saving: asyncio.Task[None] | None = None
        surroundings.on_change = self._tell

    @property
    def shared_game(self) -> str | None:
        return self.library.household.settings.current_game

    @property
    def saving(self) -> bool:
        return self._saving is not None

    def look(self, game_id: str, origin: Origin) -> Match[Any] | None:
        if origin.guest and game_id != self.shared_game:
            return None
        match = self.library.find(game_id)
        return None if match is None or (origin.guest and match.head.deleted) else match

    def as_host(self, origin: Origin) -> Library:
        """The library, for reading anything beyond the shared game."""
        if origin.guest:
            raise Refused("Only the host's phone can do that.")
        return self.library

    def manage(self, origin: Origin, work: Callable[[Library], T]) -> T:
        """Change anything but a game's moves: start, delete, import, rename, settings."""
        library = self.as_host(origin)
        try:
            return work(library)
        finally:
            self.save()

    def play(self, game_id: str, origin: Origin, *moves: Move) -> None:
        self.enter(game_id, origin, lambda match: (moves, match.draft))

    def enter(
        self,
        game_id: str,
        origin: Origin,
        plan: Callable[[Match[Any]], tuple[Sequence[Move], Tolerant | None]],
    ) -> None:
        """Play the moves, and keep the draft, that a plan makes of the game as it is now."""

        def edit(match: Match[Any]) -> tuple[Kind, str, Sequence[Move]]:
            missed = self._missed(match, origin)
            self._refuse_if(change for change in missed if change.kind is Kind.STEP)
            moves, draft = plan(match)
            if not moves:
                match.draft = draft
                return Kind.DRAFT, "", ()
            # Two people entering the same purchase at once mean one purchase.
            self._refuse_if(change for change in missed if _meanings(change.moves) == _meanings(moves))
            self._check_joins(origin, match, moves)
            waited_for = match.game.waiting_for(match.state)
            match.play(*(stamped(move, origin) for move in moves))
            match.draft = draft
            same = match.game.waiting_for(match.state) == waited_for
            return Kind.MOVE if same else Kind.STEP, match.tell(len(match.moves) - 1), moves

        self._change(game_id, origin, edit)

    def undo(self, game_id: str, origin: Origin) -> None:
        self._rewrite(game_id, origin, lambda match: f"Took back: {undo_words(match)}", Match.undo)

    def redo(self, game_id: str, origin: Origin) -> None:
        self._rewrite(game_id, origin, lambda _: "", Match.redo)

    def amend(self, game_id: str, origin: Origin, moves: Sequence[Move]) -> None:
        def correct(match: Match[Any]) -> None:
            self._check_joins(origin, match, moves)
            known = {id(move) for move in match.moves}
            match.amend([move if id(move) in known else stamped(move, origin) for move in moves])

        self._rewrite(game_id, origin, lambda _: "The game was corrected", correct)

    def latest(self, match: Match[Any]) -> Change | None:
        """The last change to a game's moves, if it was made here and nothing unknown has followed."""
        revision = match.head.revision
        for change in reversed(self._changes):
            if change.game_id == match.id and change.revision == revision:
                if change.kind is not Kind.DRAFT:
                    return change
                revision -= 1
        return None

    def only_own_changes(self, match: Match[Any], origin: Origin) -> bool:
        return not self._missed(match, origin)

    def save(self) -> None:
        """Save what is waiting, and then tell the screens. They show no move before it is safe."""
        self._dirty = True
        if self._saving is None:
            self._saving = asyncio.get_running_loop().create_task(self._save())

    async def saved(self) -> None:
        while self._saving:
            await self._saving

    async def _save(self) -> None:
        try:
            while self._dirty:
                self._dirty = False
                try:
                    self.library.save()
                    await self.library.disk.flush()
                    self.not_saved = None
                except OSError as error:
                    self.not_saved = cause(error)
        finally:
            self._saving = None
            self._tell()

    def _tell(self) -> None:
        if not self.saving:
            changes, self._untold = self._untold, []
            for listener in list(self.listeners):
                listener.follow(changes)

    def _rewrite(
        self,
        game_id: str,
        origin: Origin,
        words: Callable[[Match[Any]], str],
        rewrite: Callable[[Match[Any]], None],
    ) -> None:
        def edit(match: Match[Any]) -> tuple[Kind, str, Sequence[Move]]:
            self._refuse_if(change for change in self._missed(match, origin) if change.kind is not Kind.DRAFT)
            told = words(match)
            rewrite(match)
            return Kind.STEP, told, ()

        self._change(game_id, origin, edit)

    def _change(
        self, game_id: str, origin: Origin, edit: Callable[[Match[Any]], tuple[Kind, str, Sequence[Move]]]
    ) -> None:
        if origin.guest and self.look(game_id, origin) is None:
            raise Refused("That game isn't the one being shared.")
        done: list[tuple[Kind, str, Sequence[Move]]] = []
        match = self.library.change(game_id, lambda match: done.append(edit(match)))
        change = Change(game_id, match.head.revision, origin, *done[0])
        self._changes.append(change)
        self._untold.append(change)
        self.save()

    def _missed(self, match: Match[Any], origin: Origin) -> list[Change]:
        """What others did that this phone hadn't shown when it was tapped."""
        if origin.seen == match.head.revision:
            return []
        since = [
            change for change in self._changes if change.game_id == match.id and change.revision > origin.seen
        ]
        if len(since) != match.head.revision - origin.seen:  # another process, or longer ago than we remember
            return [Change(match.id, match.head.revision, Origin(""), Kind.STEP, "")]
        return [change for change in since if change.origin.phone != origin.phone]

    @staticmethod
    def _refuse_if(clashes: Iterable[Change]) -> None:
        if found := list(clashes):
            latest = found[-1]  # the one on their screen by now
            what = f": {latest.words}" if latest.words else ""
            who = latest.origin.name or "Another screen"
            raise TooLate(f"{who} was first{what.rstrip('.!')}. Your tap wasn't counted.")

    def _check_joins(self, origin: Origin, match: Match[Any], moves: Sequence[Move]) -> None:
        if any(isinstance(move, Join) and move not in match.moves for move in moves):
            self.as_host(origin)


def stamped(move: Move, origin: Origin) -> Move:
    stamp: dict[str, object] = {"id": secrets.token_hex(4), "at": now().replace(microsecond=0)}
    return move.model_copy(update=stamp | {"entered_by": origin.name} if origin.name else stamp)


def undo_words(match: Match[Any]) -> str:
    edit = match.next_undo
    if edit is None:
        return ""
    plain = not edit.put and edit.at + edit.drop == len(match.moves)
    return match.tell(len(match.moves) - 1) if plain else "the last correction"


def _meanings(moves: Sequence[Move]) -> list[dict[str, Any]]:
    return [move.meaning() for move in moves]
