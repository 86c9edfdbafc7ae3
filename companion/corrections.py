"""Working out what a change to past moves would do, before it is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from companion.game import Fact
from companion.match import Match
from companion.moves import Move
from companion.refusal import Refused
from companion.words import joined, listed, phrase, words_of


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
                casualties.append(Casualty(position, None, phrase("The new move"), words_of(error)))
            else:
                casualties.append(Casualty(position, index + 1, match.told(index), words_of(error)))
    return Preview(tuple(kept), tuple(casualties), tuple(_changes(match, state)))


def _changes(match: Match[Any], after: Any) -> list[str]:
    game, before = match.game, match.state
    lines: list[str] = [
        *(phrase("{name} is no longer in the game", name=name) for name in before.names[len(after.names) :]),
        *(phrase("{name} is in the game", name=name) for name in after.names[len(before.names) :]),
    ]
    for seat, name in enumerate(after.names[: len(before.names)]):
        if seat in after.gone - before.gone:
            lines.append(phrase("{name} leaves the game", name=name))
        elif seat in before.gone - after.gone:
            lines.append(phrase("{name} stays in the game", name=name))
        facts = zip(game.facts(before, seat), game.facts(after, seat), strict=True)
        if differences := [_difference(old, new) for old, new in facts if old.value != new.value]:
            lines.append(joined(": ", (name, joined(", ", differences))))
    was, now = match.outcome, game.outcome(after)
    if now.winners != was.winners:
        winners = listed(after.names[seat] for seat in now.winners)
        lines.append(
            phrase("The win goes to {names}", names=winners)
            if now.over
            else phrase("The game is no longer over")
        )
    return lines


def _difference(old: Fact, new: Fact) -> str:
    if isinstance(new.value, bool):
        return new.words
    return phrase("{now} instead of {before}", now=new.words, before=old.value)
