"""How the later moves of a game are carried over a correction to an earlier one."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Generic

from companion.game.moves import ChangeRules, Move, PlayOn
from companion.game.options import Options, reseated
from companion.game.state import S


class Carrier(Generic[S]):
    """`state` is the game as corrected. `meant_for` is the game as it was when the move was first made."""

    def __init__(
        self, options_type: type[Options], seat_options: Sequence[str], is_over: Callable[[S], bool]
    ) -> None:
        self.options_type = options_type
        self.seat_options = seat_options
        self.is_over = is_over

    def unfinished(self, state: S) -> str:
        """What must be finished before play goes on, such as a battle; empty if nothing."""
        return ""

    def part_of(self, state: S, move: Move) -> Hashable:
        """Which step of what is unfinished the move would be."""
        return None

    def reseated(self, move: Move, seats: Mapping[int, int], state: S) -> Move:
        """The move with its seats renumbered. The same object is returned if no seat changed."""
        moved = move.reseated(seats, len(state.names))
        if isinstance(move, ChangeRules | PlayOn):
            options = self.options_type.read(move.options).written()
            named = [option for option in self.seat_options if option in options]
            if (now := reseated(options, named, seats)) != options:
                moved = move.model_copy(update={"options": now})
        return move if moved == move else moved

    def respelt(self, state: S, move: Move, meant_for: S) -> Move:
        """Rewrite a move to mean in `state` what it meant before: `play_on` may become `rules`."""
        if isinstance(move, PlayOn) and not self.is_over(state):
            return self.as_rule_change(state, move, meant_for)
        return move

    def counts(self, state: S, move: Move) -> bool:
        """False for a move that is kept but, coming after the end, changes nothing."""
        return True

    def caveat(self, state: S, move: Move, meant_for: S) -> str:
        """A warning if the move may be incomplete in the corrected game; empty if there is none."""
        return ""

    def as_rule_change(self, state: S, move: PlayOn, meant_for: S) -> Move:
        """The move that replaces `play_on` if, once corrected, the game wasn't over at that point."""
        return ChangeRules.read(move.written() | {"do": "rules"}) if move.options else move
