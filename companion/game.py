"""What every game provides, and the part of the rules that they all share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from companion.moves import (
    SHARED_MOVES,
    ChangeRules,
    ComeBack,
    EndEarly,
    HandTurn,
    Join,
    Leave,
    Move,
    Options,
    PlayOn,
)
from companion.reading import Malformed, Tolerant, field_of, pick, quoted

T = TypeVar("T")


class Refused(ValueError):
    """A move that can't be made now. The text is for the table to read."""


@dataclass(frozen=True, kw_only=True)
class Table:
    """The part of a game's state that every game has."""

    names: tuple[str, ...]
    options: Options
    gone: frozenset[int] = frozenset()
    stopped: bool = False

    @property
    def present(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.gone]

    def check_seat(self, seat: int) -> None:
        if seat >= len(self.names):
            raise Refused(f"Nobody sits in seat {seat}: the seats are 0 to {len(self.names) - 1}.")

    def check_present(self, seat: int) -> None:
        self.check_seat(seat)
        if seat in self.gone:
            raise Refused(f"{self.names[seat]} has left the game.")


S = TypeVar("S", bound=Table)


@dataclass(frozen=True)
class Outcome:
    over: bool
    scores: tuple[int, ...]
    places: tuple[int, ...]

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1] if self.over else []

    @property
    def order(self) -> list[int]:
        return sorted(range(len(self.places)), key=self.places.__getitem__)


class Step(NamedTuple, Generic[S]):
    before: S
    move: Move
    after: S


class Game(ABC, Generic[S]):
    key: ClassVar[str]
    options_type: ClassVar[type[Options]]
    own_moves: ClassVar[tuple[type[Move], ...]]
    fewest: ClassVar[int] = 2
    most: ClassVar[int]
    # The option that says who begins; it can't change once they have.
    opening_option: ClassVar[str] = "first"
    # Moves that a correction may strand after the end, where they stay and don't count.
    kept_after_end: ClassVar[tuple[type[Move], ...]] = ()
    draft_type: ClassVar[type[Tolerant]] = Tolerant

    def __init__(self) -> None:
        kinds: tuple[type[Move], ...] = (*self.own_moves, *SHARED_MOVES)
        self.moves: dict[str, type[Move]] = {kind.model_fields["do"].default: kind for kind in kinds}

    def read_move(self, data: object) -> Move:
        if not isinstance(data, dict):
            raise Malformed(f"a move is an object in braces, not {quoted(data)}")
        word = field_of(data, "do")
        if word is None:
            raise Malformed("'do' is missing")
        do = pick(word, self.moves, "a move of this game")
        if do != word:
            data = {key: do if value is word else value for key, value in data.items()}
        return self.moves[do].read(data)

    def start(self, players: Sequence[str], options: Options) -> S:
        if not self.fewest <= len(players) <= self.most:
            raise Refused(f"This game is for {self.fewest} to {self.most} players, not {len(players)}.")
        names: tuple[str, ...] = ()
        for name in players:
            names += (told_apart(name, names),)
        Table(names=names, options=options).check_seat(getattr(options, self.opening_option))
        return self.set_up(names, options)

    def apply(self, state: S, move: Move) -> S:
        over = self.is_over(state)
        if over and not isinstance(move, (PlayOn, *self.kept_after_end)):
            raise Refused(GAME_OVER)
        state = self.forget_last_move(state)
        match move:
            case Join():
                self._check_room(state)
                if len(state.names) >= 3 * self.most:
                    raise Refused("Too many players have come and gone. Start a new game.")
                return self.join(replace(state, names=(*state.names, told_apart(move.name, state.names))))
            case Leave():
                state.check_present(move.seat)
                return self.leave(replace(state, gone=state.gone | {move.seat}), move.seat)
            case ComeBack():
                state.check_seat(move.seat)
                if move.seat not in state.gone:
                    raise Refused(f"{state.names[move.seat]} hasn't left the game.")
                self._check_room(state)
                return self.come_back(replace(state, gone=state.gone - {move.seat}), move.seat)
            case HandTurn():
                state.check_present(move.seat)
                return self.hand_turn(state, move.seat)
            case EndEarly():
                return replace(state, stopped=True)
            case ChangeRules():
                return self.change_rules(state, move)
            case PlayOn():
                if not over:
                    raise Refused("The game isn't over, so just keep playing.")
                state = replace(self.play_on(self.change_rules(state, move)), stopped=False)
                if self.is_over(state):
                    raise Refused("The game would be over again at once. Set a goal that is further off.")
                return state
        return self.play(state, move)

    def _check_room(self, state: S) -> None:
        if len(state.present) >= self.most:
            raise Refused(f"The table is full: this game is for {self.most} players at most.")

    def change_rules(self, state: S, move: ChangeRules | PlayOn) -> S:
        try:
            changes = self.options_type.read(move.options).written()
        except Malformed as error:
            raise Refused(f"The rules can't be changed like that: {error}") from None
        if self.opening_option in changes:
            raise Refused("The game has begun. Hand the turn to someone instead.")
        return self.with_options(state, changes, move)

    def with_options(self, state: S, changes: dict[str, Any], move: Move) -> S:
        return replace(state, options=state.options.changed(**changes))

    def is_over(self, state: S) -> bool:
        return state.stopped or len(state.names) - len(state.gone) < 2 or self.has_ended(state)

    def outcome(self, state: S) -> Outcome:
        ranks = [(seat in state.gone, self.rank(state, seat)) for seat in range(len(state.names))]
        places = tuple(1 + sum(other < rank for other in ranks) for rank in ranks)
        return Outcome(self.is_over(state), self.scores(state), places)

    def result(self, state: S) -> dict[str, object]:
        """What `cats-and-rats replay` prints."""
        outcome = self.outcome(state)
        shared = {"over": outcome.over, "winners": outcome.winners, "places": list(outcome.places)}
        return shared | self.own_result(state, outcome.over)

    def tell(self, step: Step[S]) -> str:
        """A move in plain words."""
        names = step.after.names
        match step.move:
            case Join():
                return f"{names[-1]} joined the game"
            case Leave(seat=seat):
                return f"{names[seat]} left the game"
            case ComeBack(seat=seat):
                return f"{names[seat]} came back"
            case HandTurn(seat=seat):
                return f"The turn was handed to {names[seat]}"
            case EndEarly():
                return "The game was ended early"
            case ChangeRules(options=options):
                return f"From now on: {self._rules_told(step.after, options)}"
            case PlayOn(options=options):
                return f"Playing on: {self._rules_told(step.after, options)}" if options else "Playing on"
        return self.tell_own(step)

    def _rules_told(self, state: S, changes: dict[str, Any]) -> str:
        words = self.rules_in_words(state)
        told = dict.fromkeys(words[option] for option in self.options_type.read(changes).written())
        return "; ".join(told) or "the same rules"

    def come_back(self, state: S, seat: int) -> S:
        return state

    def play_on(self, state: S) -> S:
        return state

    @abstractmethod
    def set_up(self, names: tuple[str, ...], options: Any) -> S: ...

    @abstractmethod
    def forget_last_move(self, state: S) -> S:
        """A state also says what the move before it did; this clears that part."""

    @abstractmethod
    def play(self, state: S, move: Move) -> S: ...

    @abstractmethod
    def join(self, state: S) -> S:
        """Give the last name in `state.names` what a latecomer starts with."""

    @abstractmethod
    def leave(self, state: S, seat: int) -> S: ...

    @abstractmethod
    def hand_turn(self, state: S, seat: int) -> S: ...

    @abstractmethod
    def has_ended(self, state: S) -> bool: ...

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]: ...

    @abstractmethod
    def facts(self, state: S, seat: int) -> dict[str, object]:
        """What a correction may change for a player: numbers by what they count, and phrases by any key."""

    @abstractmethod
    def rank(self, state: S, seat: int) -> tuple[float, ...]:
        """Lower is better; equal ranks share a place."""

    @abstractmethod
    def waiting_for(self, state: S) -> Hashable:
        """What the table is at. A tap made before this changed meant something else, and is turned down."""

    @abstractmethod
    def own_result(self, state: S, over: bool) -> dict[str, object]: ...

    @abstractmethod
    def tell_own(self, step: Step[S]) -> str: ...

    @abstractmethod
    def rules_in_words(self, state: S) -> dict[str, str]:
        """How each option that can change in mid-game stands, for the log."""

    @abstractmethod
    def feats(self, steps: Iterable[Step[S]]) -> Iterable[tuple[int, str, int]]:
        """(seat, feat, amount) for the record book. See `stats.add_feat` for how they add up."""


GAME_OVER = "The game is over. To change it, undo a move or correct one."


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone else has it."""
    used = {other.strip().casefold() for other in taken}
    candidate, number = name, 1
    while candidate.strip().casefold() in used:
        number += 1
        candidate = f"{name} ({number})"
    return candidate


def put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def left_of(seat: int, playing: Sequence[int]) -> int:
    """The next of the playing seats, clockwise."""
    return next((other for other in playing if other > seat), playing[0] if playing else seat)


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def listed(words: Iterable[str]) -> str:
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last
