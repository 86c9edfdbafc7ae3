"""Working out what a change to past moves would do, before it is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from companion.game import Refused, listed
from companion.match import Match
from companion.moves import Move


@dataclass(frozen=True)
class Casualty:
    """A move that the correction makes impossible."""

    position: int  # in the proposed list
    number: int | None  # in the log as it stands, from 1; None for a move that is new
    words: str
    reason: str


@dataclass(frozen=True)
class Preview:
    moves: tuple[Move, ...]  # the proposal without its casualties
    casualties: tuple[Casualty, ...]
    changes: tuple[str, ...]


def preview(match: Match[Any], proposal: Sequence[Move]) -> Preview:
    game = match.game
    numbers = {id(move): index for index, move in enumerate(match.moves)}
    state, kept, casualties = match.states[0], [], []
    for position, move in enumerate(proposal):
        try:
            state = game.apply(state, move)
            kept.append(move)
        except Refused as error:
            index = numbers.get(id(move))
            if index is None:
                casualties.append(Casualty(position, None, "The new move", str(error)))
            else:
                casualties.append(Casualty(position, index + 1, match.tell(index), str(error)))
    return Preview(tuple(kept), tuple(casualties), tuple(_changes(match, state)))


def _changes(match: Match[Any], after: Any) -> list[str]:
    game, before = match.game, match.state
    lines = [f"{name} is no longer in the game" for name in before.names[len(after.names) :]]
    lines += [f"{name} is in the game" for name in after.names[len(before.names) :]]
    for seat, name in enumerate(after.names[: len(before.names)]):
        if (seat in before.gone) != (seat in after.gone):
            lines.append(f"{name} {'leaves' if seat in after.gone else 'stays in'} the game")
        old, new = game.facts(before, seat), game.facts(after, seat)
        differences = [
            now if isinstance(now, str) else f"{fact} {now} instead of {old[fact]}"
            for fact, now in new.items()
            if now != old[fact]
        ]
        if differences:
            lines.append(f"{name}: {', '.join(differences)}")
    was, now = match.outcome, game.outcome(after)
    if now.winners != was.winners:
        winners = listed(after.names[seat] for seat in now.winners)
        lines.append(f"The win goes to {winners}" if now.over else "The game is no longer over")
    return lines
