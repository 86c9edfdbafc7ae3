"""The ledger: a line for each end of each payment, and for each card that cost no Swindle."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.game.moves import Move
from companion.match.view import MatchView
from companion.riches.log import REASONS
from companion.riches.moves import Buy, CardFields, SellBundle, SellPipes
from companion.riches.names import describe, some_pipes
from companion.riches.state import Payment, Sewer
from companion.words import joined, phrase


class Entry(NamedTuple):
    seat: int
    change: int
    balance: int
    move: Move | None
    paid: Payment | None


def newest_first(match: MatchView[Sewer]) -> Iterator[Entry]:
    for state, move in zip(reversed(match.states), (*reversed(match.moves), None), strict=True):
        for paid in reversed(state.payments):
            if paid.payee is not None:
                yield Entry(paid.payee, paid.amount, paid.payee_balance or 0, move, paid)
            if paid.payer is not None:
                yield Entry(paid.payer, -paid.amount, paid.payer_balance or 0, move, paid)
        if isinstance(move, Buy) and all(paid.reason != "card" for paid in state.payments):
            yield Entry(state.turn, 0, state.rats[state.turn].swindle, move, None)


def why(entry: Entry, sewer: Sewer) -> str:
    if entry.paid is None:
        return _what_for(entry.move, "card")
    gained = entry.change > 0
    other = entry.paid.payer if gained else entry.paid.payee
    if other is None:
        end = phrase("from the Slush Fund") if gained else phrase("to the Slush Fund")
    else:
        end = (
            phrase("from {name}", name=sewer.names[other])
            if gained
            else phrase("to {name}", name=sewer.names[other])
        )
    return joined(", ", (_what_for(entry.move, entry.paid.reason), end))


def _what_for(move: Move | None, reason: str) -> str:
    match move:
        case Buy() if reason == "superintendent":
            return phrase("Superintendent's cut on {card}", card=describe(move))
        case Buy() if move.flush:
            return phrase("Took {card} with the Flush", card=describe(move))
        case Buy():
            return phrase("Bought {card}", card=describe(move))
        case SellPipes():
            return phrase("Sold {card}", card=some_pipes(move.pipes))
        case SellBundle():
            return phrase("Sold {card}", card=describe(CardFields(card="bundle", name=move.name)))
    return REASONS[reason]
