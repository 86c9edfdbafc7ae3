"""A game in play: its moves, the state after each, and the edits that Undo and Redo reverse."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import Any, Self

from companion.game import Refused
from companion.game.draft import BaseDraft
from companion.game.moves import Author, Join, Move, Person, PlayOn
from companion.game.rules import GAME_OVER, game_named
from companion.game.state import S
from companion.match.edits import Edit, edit_between, joins_kept
from companion.match.view import MatchView
from companion.reading import Malformed
from companion.record.migration import migrated_record
from companion.record.model import MOST_MOVES, Dating, Record, read_record
from companion.words import figure, phrase, words_of


class ImpossibleMove(Refused):
    """A refusal that knows which move of the list it is about."""

    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index = index


class Match(MatchView[S]):
    undoable: list[Edit]
    redoable: list[Edit]

    def __init__(self, record: Record) -> None:
        """Replay a record. Raises Malformed, naming the move where there is one."""
        self.game = game_named(record.game)
        self.head = record.model_copy(update={"moves": [], "draft": None})
        self.moves = []
        self.undoable = []
        self.redoable = []
        self._written = []
        self._joins = []
        self._course = []
        self._called: Mapping[str, str] = {}
        self.worked_out = {}
        self.from_elsewhere = False
        self.draft = self.game.draft_type.read(record.draft) if record.draft else None
        try:
            self.options = self.game.options_type.read(record.options)
            self.states = [self._set_up()]
        except (Malformed, Refused) as error:
            raise Malformed(phrase("set-up: {why}", why=words_of(error))) from None
        moves: list[Move] = []
        try:
            try:
                moves.extend(self.game.read_move(data) for data in record.moves)
            finally:  # an impossible move is reported ahead of a later malformed one
                self._make(Edit(0, 0, tuple(moves)))
        except ImpossibleMove as error:
            raise _at_move(error.index, error) from None
        except Malformed as error:
            raise _at_move(len(moves), error) from None

    @classmethod
    def read(cls, data: object) -> Self:
        return cls(read_record(migrated_record(data)))

    def __getstate__(self) -> dict[str, Any]:
        """Leave the moves and states out of a pickle. They are rebuilt only if they are asked for."""
        return {key: value for key, value in vars(self).items() if key not in ("game", "moves", "states")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, game=game_named(state["head"].game))

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    @cached_property
    def moves(self) -> list[Move]:
        joins = iter(self._joins)
        moves = map(self.game.read_move, self._written)
        return [next(joins) if isinstance(move, Join) else move for move in moves]

    @cached_property
    def states(self) -> list[S]:
        return list(accumulate(self.moves, self._apply, initial=self._set_up()))

    def copied(self) -> Self:
        twin = copy(self)
        vars(twin).update({key: value[:] for key, value in vars(self).items() if isinstance(value, list)})
        return twin

    def up_to(self, index: int) -> Self:
        past = copy(self)
        past.moves, past._written = self.moves[:index], self._written[:index]
        past.states, past._course = self.states[: index + 1], self._course[: index + 1]
        past._joins = [move for move in past.moves if isinstance(move, Join)]
        past.undoable, past.redoable, past.draft, past.worked_out = [], [], None, {}
        return past

    def note(self, /, **fields: object) -> None:
        """Change what the record says about the game, such as its status; never its moves."""
        self.head = self.head.changed(**fields)

    def play(self, *moves: Move, draft: BaseDraft | None = None, dating: Dating | None = None) -> None:
        """Add all the moves or none, as one step of Undo, which also sets any `draft` or `dating`."""
        if not moves:
            return
        if self.over and not isinstance(moves[0], PlayOn):
            raise Refused(GAME_OVER)
        self._add(Edit(len(self.moves), 0, moves, draft, dating=dating))

    def enter(self, draft: BaseDraft, by: Author | None = None) -> None:
        """Change the draft by one piece, as a step of Undo."""
        if draft != self.draft_so_far and not (draft.is_empty and self.draft_so_far.is_empty):
            self._do(Edit(len(self.moves), 0, (), draft, by))

    def finish_draft(self, *moves: Move) -> None:
        """Play a completed draft's moves. Undo then takes them back whole, not piece by piece."""
        reverse = self._make(Edit(len(self.moves), 0, moves))
        self._forget_draft()
        self._remember(reverse)

    def amend(self, moves: Sequence[Move], by: Author | None = None) -> None:
        """Replace the list of moves, as one step of Undo."""
        edit, last = edit_between(self.moves, moves), self.next_undo
        if last and (edit.at, edit.drop, edit.put) == (last.at, last.drop, last.put):
            # This correction equals the next Undo, so it restores the date as that Undo would.
            edit = replace(edit, dating=last.dating)
        if edit.changes_moves:
            self._do(replace(edit, by=by))

    def catch_up(self, moves: Sequence[Move], draft: BaseDraft | None) -> None:
        """Take another phone's moves and draft. Each added move becomes its own step of Undo."""
        draft = None if draft is None or draft.is_empty else draft
        if (list(moves), draft) == (self.moves, self.draft):
            return
        ours = {move.id for move in self.moves if move.id}
        known = max([len(self.moves), *(end for end, move in enumerate(moves, 1) if move.id in ours)])
        self._forget_draft()
        self.amend(moves[:known])
        for move in moves[known:]:
            self._add(Edit(len(self.moves), 0, (move,)))
        self.draft = draft

    def amend_quietly(self, moves: Sequence[Move]) -> None:
        """Replace the list of moves without adding a step of Undo."""
        self._make(edit_between(self.moves, moves))

    def undo(self) -> None:
        edit, remaining = self._next_undo()
        if edit is None:
            raise Refused(phrase("There is nothing to undo."))
        self.redoable.append(self._make_dropping_stranded(edit))
        del self.undoable[remaining:]

    def redo(self) -> None:
        if not self.redoable:
            raise Refused(phrase("There is nothing to redo."))
        self._remember(self._make_dropping_stranded(self.redoable[-1]))
        self.redoable.pop()

    def rename(self, names: Mapping[str, str], called: Mapping[str, str] | None = None) -> None:
        """Rename players by id. `called` has the numbered names of namesakes, such as "Sam (2)"."""
        seats = [(names.get(one.id, name) if one else name, one) for name, one in self.seats]
        called = {one.id: called[one.id] for _, one in seats if one and called and one.id in called}
        if called != self._called:
            self._called = called
            vars(self).pop("states", None)
        self.reseat(seats)

    def reseat(self, seats: Sequence[tuple[str, Person | None]]) -> None:
        """Set each seat's name and person, in the set-up and in `join` moves. No total changes."""
        if list(seats) == self.seats:
            return
        founders, latecomers = seats[: len(self.head.players)], seats[len(self.head.players) :]
        self.note(players=[name for name, _ in founders])
        if people := [person for _, person in founders if person]:
            self.note(people=people)
        places = [index for index, move in enumerate(self._written) if move["do"] == "join"]
        for number, (index, (name, person)) in enumerate(zip(places, latecomers, strict=True)):
            join = self._joins[number].changed(name=name, **({"person": person} if person else {}))
            self._joins[number], self._written[index] = join, join.written()
            if "moves" in vars(self):
                self.moves[index] = join
        vars(self).pop("states", None)

    def _set_up(self) -> S:
        founders = self.seats[: len(self.head.players)]
        names = [self._called.get(person.id, name) if person else name for name, person in founders]
        return self.game.start(names, self.options)

    def _apply(self, state: S, move: Move) -> S:
        if isinstance(move, Join) and move.person and move.person.id in self._called:
            move = move.model_copy(update={"name": self._called[move.person.id]})
        return self.game.apply(state, move)

    def _forget_draft(self) -> None:
        self.draft = None
        self.undoable = [replace(edit, draft=None) for edit in self.undoable if edit.changes_moves]
        self.redoable.clear()

    def _add(self, edit: Edit) -> None:
        if all(isinstance(move, self.game.stepped_over) for move in edit.put):
            self._make(edit)
        else:
            self._do(edit)

    def _do(self, edit: Edit) -> None:
        if edit.draft is None and not self.draft_so_far.is_empty:
            edit = replace(edit, draft=self.draft_so_far.reseated(self._seats_after(edit)))
        self._remember(self._make(edit))
        self.redoable.clear()

    def _seats_after(self, edit: Edit) -> dict[int, int]:
        moves = [*self.moves[: edit.at], *edit.put, *self.moves[edit.at + edit.drop :]]
        founders = len(self.head.players)
        seats = {seat: seat for seat in range(founders)}
        for seat, join in enumerate(joins_kept(self._joins, moves), founders):
            if join is not None:
                seats[founders + join] = seat
        return seats

    def _make_dropping_stranded(self, edit: Edit) -> Edit:
        """Make an edit for Undo or Redo. If a later pause of the clock becomes impossible, drop it."""
        try:
            return self._make(edit)
        except ImpossibleMove:
            entered = self.moves[edit.at + edit.drop : self._last_entry + 1]
            return self._make(replace(edit, drop=len(self.moves) - edit.at, put=(*edit.put, *entered)))

    def _remember(self, reverse: Edit) -> None:
        # With an empty list Undo takes back the last move, so ordinary play needn't be remembered.
        if self.undoable or reverse != self._take_back_last:
            self.undoable.append(reverse)

    def _make(self, edit: Edit) -> Edit:
        """Carry out an edit and return its reverse. If any move is then impossible, nothing changes."""
        start, end = edit.at, edit.at + edit.drop
        if end > len(self.moves):
            raise Refused(phrase("That move is no longer in the game."))
        if len(self.moves) - edit.drop + len(edit.put) > MOST_MOVES:
            raise Refused(
                phrase("A game can have {most} moves at most. Start a new one.", most=figure(MOST_MOVES))
            )
        state, states = self.states[start], []
        for index, move in enumerate((*edit.put, *self.moves[end:]), start):
            try:
                state = self._apply(state, move)
            except Refused as error:
                raise ImpossibleMove(index, words_of(error)) from None
            states.append(state)
        dropped = tuple(self.moves[start:end])
        self.moves[start:end] = edit.put
        self._written[start:end] = [move.written() for move in edit.put]
        self.states[start + 1 :] = states
        del self._course[start + 1 :]
        self.worked_out = {}
        if any(isinstance(move, Join) for move in (*dropped, *edit.put)):
            self._joins = [move for move in self.moves if isinstance(move, Join)]
        reverse = Edit(start, len(edit.put), dropped, by=edit.by)
        if edit.draft is not None:
            reverse = replace(reverse, draft=self.draft_so_far)
            self.draft = None if edit.draft.is_empty else edit.draft
        if edit.dating:
            reverse = replace(reverse, dating=self.head.dating)
            self.note(**edit.dating._asdict())
        return reverse


def _at_move(index: int, error: Exception) -> Malformed:
    return Malformed(phrase("move {number}: {why}", number=index + 1, why=words_of(error)))
