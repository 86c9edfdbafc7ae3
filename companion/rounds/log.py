"""The log's words for the shared moves in a game of rounds, where the turn is called the deal."""

from companion.game.moves import HandTurn
from companion.game.state import S, Step
from companion.game.telling import tell_shared
from companion.words import phrase


def tell_shared_in_rounds(step: Step[S]) -> str | None:
    if isinstance(step.move, HandTurn):
        return phrase("The deal was handed to {name}", name=step.after.names[step.move.seat])
    return tell_shared(step)
