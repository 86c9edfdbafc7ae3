"""Rats to Riches in plain words, and what the record book keeps of it."""

from collections.abc import Iterable

from companion.game import Step, counted, listed, sentence
from companion.riches import moves
from companion.riches.cards import describe, title
from companion.riches.state import BUNDLE_PAYS, Sewer, pipe_sale

REASONS = {
    "income": "Income",
    "cheese": "Cheese",
    "card": "A card",
    "superintendent": "Superintendent's cut",
    "pipes": "Pipes sold",
    "bundle": "Bundle sold",
    "big_cheese": "Big Cheese",
    "event": "Events and cards",
    "by_hand": "Set by hand",
}


def party(sewer: Sewer, who: int | str | None) -> str:
    if who is None:
        return "the Slush Fund"
    return sewer.names[who] if isinstance(who, int) else "everyone"


def tell(step: Step[Sewer]) -> str:
    before, move, after = step
    player = before.names[before.turn]
    match move:
        case moves.Next():
            return _tell_next(step)
        case moves.Cheese():
            bosses = dict.fromkeys(
                after.names[paid.payee] for paid in after.payments if paid.payee is not None
            )
            price = f", paying {listed(bosses)}" if bosses else "" if after.payments else " for free"
            return f"{player} bought {listed(move.colours)} cheese{price}"
        case moves.Buy() if move.flush:
            return f"{player} took {describe(move)} with the Flush"
        case moves.Buy():
            price = "".join(f" for {paid.amount}" for paid in after.payments if paid.reason == "card")
            cuts = (paid for paid in after.payments if paid.reason == "superintendent")
            cut = "".join(f". {party(after, paid.payee)} took a cut of {paid.amount}" for paid in cuts)
            return f"{player} bought {describe(move)}{price}{cut}"
        case moves.SellPipes():
            return f"{player} sold {counted(move.pipes, 'pipe')} for {pipe_sale(move.pipes)}"
        case moves.SellBundle():
            gave = f", giving up {listed(map(describe, move.gave))}" if move.gave else ""
            return f"{player} sold {title(move.name or 'a bundle')} for {BUNDLE_PAYS}{gave}"
        case moves.Pay():
            return _tell_payment(after, move)
        case moves.MoveCard() if move.to is None:
            return f"{after.names[move.owner]} discarded {describe(move)}"
        case moves.MoveCard():
            return f"{party(after, move.to)} got {describe(move)} from {after.names[move.owner]}"
        case moves.Set():
            given = {"Swindle": move.swindle, "pipes": move.pipes, "income": move.income}
            parts = [f"{what} {value}" for what, value in given.items() if value is not None]
            if move.flush is not None:
                parts.append("Flush unused" if move.flush else "Flush spent")
            return f"Set by hand for {after.names[move.seat]}: {', '.join(parts)}"
    return ""


def _tell_next(step: Step[Sewer]) -> str:
    before, _, after = step
    parts = []
    if after.rounds > before.rounds:
        nobody = after.big_cheese is None
        parts.append(
            "A tie, so no Big Cheese" if nobody else f"{party(after, after.big_cheese)} is the Big Cheese"
        )
    income = sum(paid.amount for paid in after.payments if paid.reason == "income")
    if income or not after.won:
        parts.append(f"{after.names[after.turn]}'s turn, with {income} income")
    return ". ".join(parts)


def _tell_payment(sewer: Sewer, move: moves.Pay) -> str:
    to_many = "all" in (move.payer, move.to)
    paid = sum(payment.amount for payment in sewer.payments)
    amount = (
        f"{move.amount} each" if to_many else f"{paid}" if paid == move.amount else f"{paid}, all they had,"
    )
    payer, payee = party(sewer, move.payer), party(sewer, move.to)
    words = f"{payer} paid {amount} to {payee}"
    pairs = len(sewer.present) - any(isinstance(side, int) for side in (move.payer, move.to))
    if to_many and paid < move.amount * pairs:
        words += ", as far as their Swindle went"
    if not isinstance(move.payer, int):
        words = sentence(words)
    return f"{words} ({move.note})" if move.note else words


def feats(steps: Iterable[Step[Sewer]]) -> Iterable[tuple[int, str, int]]:
    for index, (before, _, after) in enumerate(steps):
        # The first income is paid at set-up, before any move.
        for paid in (*(before.payments if index == 0 else ()), *after.payments):
            if paid.payee is not None:
                yield paid.payee, f"from_{paid.reason}", paid.amount
                if paid.reason == "pipes":
                    yield paid.payee, "highest_pipe_sale", paid.amount
        if after.rounds > before.rounds and after.big_cheese is not None:
            yield after.big_cheese, "big_cheese_rounds", 1
