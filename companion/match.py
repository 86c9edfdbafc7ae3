"""A game in play: its moves, the state after each, and the edits that Undo and Redo reverse."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Generic, Self

from companion.game import GAME_OVER, Game, game_named
from companion.moves import Join, Move, Person, PlayOn
from companion.reading import Malformed, Tolerant
from companion.record import MOST_MOVES, Record, read_record
from companion.refusal import Refused
from companion.state import Outcome, S, Step
from companion.words import figure, phrase, words_of


class ImpossibleMove(Refused):
    """A refusal that knows which move of the list it is about."""

    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index = index


@dataclass(frozen=True)
class Edit:
    """Replace the `drop` moves from `at` on with `put`. The reverse of an edit is an edit too."""

    at: int
    drop: int
    put: tuple[Move, ...] = ()

    def written(self) -> dict[str, Any]:
        return {"at": self.at, "drop": self.drop, "put": [move.written() for move in self.put]}


class Match(Generic[S]):
    def __init__(self, record: Record) -> None:
        """Replay a record. Raises Malformed, naming the move where there is one."""
        self.game: Game[S] = game_named(record.game)
        self.head = record.model_copy(update={"moves": [], "draft": None})
        self.moves: list[Move] = []
        self.undoable: list[Edit] = []
        self.redoable: list[Edit] = []
        self._written: list[dict[str, Any]] = []
        self._joins: list[Join] = []
        self.draft: Tolerant | None = self.game.draft_type.read(record.draft) if record.draft else None
        try:
            self.options = self.game.options_type.read(record.options)
            self.states = [self.game.start(record.players, self.options)]
        except (Malformed, Refused) as error:
            raise Malformed(phrase("set-up: {why}", why=words_of(error))) from None
        moves: list[Move] = []
        try:
            try:
                moves.extend(self.game.read_move(data) for data in record.moves)
            finally:  # an impossible move before a malformed one is the first fault
                self._make(Edit(0, 0, tuple(moves)))
        except ImpossibleMove as error:
            raise _at_move(error.index, error) from None
        except Malformed as error:
            raise _at_move(len(moves), error) from None

    @classmethod
    def read(cls, data: object) -> Self:
        return cls(read_record(data))

    @property
    def id(self) -> str:
        return self.head.id or ""

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def over(self) -> bool:
        return self.game.is_over(self.state)

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.state)

    @property
    def seats(self) -> list[tuple[str, Person | None]]:
        """Each seat's name as it was given, and who sits there if the record says."""
        people: Sequence[Person | None] = self.head.people or [None] * len(self.head.players)
        return [*zip(self.head.players, people, strict=True), *((j.name, j.person) for j in self._joins)]

    def up_to(self, index: int) -> Self:
        """A scratch copy of the game as it stood before a move."""
        past = copy(self)
        past.moves, past._written = self.moves[:index], self._written[:index]
        past.states = self.states[: index + 1]
        past._joins = [move for move in past.moves if isinstance(move, Join)]
        past.undoable, past.redoable, past.draft = [], [], None
        return past

    def step(self, index: int) -> Step[S]:
        return Step(self.states[index], self.moves[index], self.states[index + 1])

    def steps(self) -> Iterator[Step[S]]:
        return map(self.step, range(len(self.moves)))

    def tell(self, index: int) -> str:
        """A move in plain English."""
        return str(self.told(index))

    def told(self, index: int) -> str:
        """A move as a phrase, which each phone says in its own language."""
        return self.game.tell(self.step(index))

    def written(self) -> dict[str, Any]:
        record = self.head.written() | {"options": self.options.written(), "moves": self._written[:]}
        del record["draft"]
        return record | {"draft": self.draft.written()} if self.draft else record

    def note(self, **fields: object) -> None:
        """Change what the record says about the game, such as its status; never its moves."""
        self.head = self.head.model_copy(update=fields)

    def play(self, *moves: Move) -> None:
        """Add moves as one step of Undo: all of them, or none."""
        if not moves:
            return
        if self.over and not isinstance(moves[0], PlayOn):
            raise Refused(GAME_OVER)
        self._do(Edit(len(self.moves), 0, moves))

    def amend(self, moves: Sequence[Move]) -> None:
        """Make this the list of moves, as one step of Undo."""
        shortest = min(len(moves), len(self.moves))
        start = next((i for i in range(shortest) if moves[i] != self.moves[i]), shortest)
        tail = next((i for i in range(shortest - start) if moves[~i] != self.moves[~i]), shortest - start)
        edit = Edit(start, len(self.moves) - tail - start, tuple(moves[start : len(moves) - tail]))
        if edit.drop or edit.put:
            self._do(edit)

    @property
    def next_undo(self) -> Edit | None:
        if self.undoable:
            return self.undoable[-1]
        return self._take_back_last if self.moves else None

    @property
    def undo_words(self) -> str:
        """What Undo would take back."""
        edit = self.next_undo
        if edit is None:
            return ""
        plain = not edit.put and edit.at + edit.drop == len(self.moves)
        return self.told(len(self.moves) - 1) if plain else phrase("the last correction")

    def undo(self) -> None:
        edit = self.next_undo
        if edit is None:
            raise Refused(phrase("There is nothing to undo."))
        self.redoable.append(self._make(edit))
        del self.undoable[-1:]

    def redo(self) -> None:
        if not self.redoable:
            raise Refused(phrase("There is nothing to redo."))
        self._remember(self._make(self.redoable[-1]))
        self.redoable.pop()

    def rename(self, names: dict[str, str]) -> None:
        """Give the people with these ids these names, in the set-up and where they joined."""

        def renamed(move: Move) -> Move:
            if isinstance(move, Join) and move.person and names.get(move.person.id, move.name) != move.name:
                return move.changed(name=names[move.person.id])
            return move

        now = [names.get(person.id, name) if person else name for name, person in self.seats]
        if now != [name for name, _ in self.seats]:
            self.note(players=now[: len(self.head.players)])
            self.states[0] = self.game.start(self.head.players, self.options)
            self._make(Edit(0, len(self.moves), tuple(map(renamed, self.moves))))

    @property
    def _take_back_last(self) -> Edit:
        return Edit(len(self.moves) - 1, 1)

    def _do(self, edit: Edit) -> None:
        self._remember(self._make(edit))
        self.redoable.clear()

    def _remember(self, reverse: Edit) -> None:
        # With nothing remembered Undo takes back the last move, so plain play needs no list at all.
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
                state = self.game.apply(state, move)
            except Refused as error:
                raise ImpossibleMove(index, words_of(error)) from None
            states.append(state)
        dropped = tuple(self.moves[start:end])
        self.moves[start:end] = edit.put
        self._written[start:end] = [move.written() for move in edit.put]
        self.states[start + 1 :] = states
        if any(isinstance(move, Join) for move in (*dropped, *edit.put)):
            self._joins = [move for move in self.moves if isinstance(move, Join)]
        return Edit(start, len(edit.put), dropped)


def _at_move(index: int, error: Exception) -> Malformed:
    return Malformed(phrase("move {number}: {why}", number=index + 1, why=words_of(error)))
