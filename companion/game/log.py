"""The moves that all games share, in words."""

from collections.abc import Iterable, Mapping

from companion.game.moves import ChangeRules, ComeBack, EndEarly, HandTurn, Join, Leave, PlayOn
from companion.game.state import S, Step
from companion.words import joined, phrase, plural


def in_points(number: int) -> str:
    return plural("{n} point", "{n} points", number)


def tell_shared(step: Step[S]) -> str | None:
    names = step.after.names
    match step.move:
        case Join():
            return phrase("{name} joined the game", name=names[-1])
        case Leave(seat=seat):
            return phrase("{name} left the game", name=names[seat])
        case ComeBack(seat=seat):
            return phrase("{name} came back", name=names[seat])
        case HandTurn(seat=seat):
            return phrase("The turn was handed to {name}", name=names[seat])
        case EndEarly():
            return phrase("The game was ended early")
    return None


def rules_told(in_words: Mapping[str, str], options: Iterable[str]) -> str:
    return joined("; ", dict.fromkeys(in_words[option] for option in options))


def tell_rules(step: Step[S], move: ChangeRules | PlayOn, in_words: Mapping[str, str]) -> str:
    """`in_words` says how each option stands after the move."""
    changed = step.after.options.read(move.options).written()
    rules = rules_told(in_words, changed) or phrase("the same rules")
    if isinstance(move, ChangeRules):
        return phrase("From now on: {rules}", rules=rules)
    return phrase("Playing on: {rules}", rules=rules) if move.options else phrase("Playing on")
