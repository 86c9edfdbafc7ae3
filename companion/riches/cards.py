"""Buying, selling, moving and discarding cards."""

from companion.game import Refused, counted
from companion.riches.money import check_affords, transfer
from companion.riches.moves import CAREERS, POOR_RAT, SUPERINTENDENT, Buy, CardFields, MoveCard, SellBundle
from companion.riches.state import BUNDLE_COST, BUNDLE_PAYS, SUPERINTENDENT_CUT, Card, Sewer, pipe_sale


def title(name: str) -> str:
    """A known card's name as it is printed; any other is the table's own text."""
    return name.replace("-", " ").title() if name in (*CAREERS, POOR_RAT) else name


def describe(card: CardFields) -> str:
    if card.card == "pipes":
        return counted(card.pipes or 0, "pipe")
    plain = {"enterprise": "an enterprise", "bundle": "a bundle", "flush": "the Flush"}.get(
        card.card, "a card"
    )
    words = title(card.name) if card.name else plain
    return f"{words} (+{card.income})" if card.income else words


def held(sewer: Sewer, seat: int) -> list[CardFields]:
    """Everything that a player could give up, with their pipes as one card."""
    rat = sewer.rats[seat]
    cards = [CardFields(card="pipes", pipes=rat.pipes)] if rat.pipes else []
    cards += [CardFields(card=card.kind, name=card.name, income=card.income or None) for card in rat.cards]
    return [*cards, CardFields(card="flush")] if rat.flush else cards


def buy(sewer: Sewer, move: Buy) -> Sewer:
    buyer = sewer.turn
    if move.card == "career" and move.name and (holder := sewer.holder(move.name)) is not None:
        raise Refused(f"{sewer.names[holder]} already has the career {title(move.name)}.")
    if move.flush:
        sewer, _ = _take(sewer, buyer, CardFields(card="flush"))
    else:
        price = BUNDLE_COST if move.card == "bundle" else move.price or 0
        check_affords(sewer, price, "A bundle" if move.card == "bundle" else "That card")
        sewer = transfer(sewer, buyer, None, price, "card")
        superintendent = sewer.holder(SUPERINTENDENT)
        if superintendent not in (None, buyer):
            sewer = transfer(sewer, None, superintendent, SUPERINTENDENT_CUT, "superintendent")
    return _give(sewer, buyer, Card(move.card, move.name, move.income or 0), move.pipes)


def sell_pipes(sewer: Sewer, pipes: int) -> Sewer:
    sewer, _ = _take(sewer, sewer.turn, CardFields(card="pipes", pipes=pipes))
    return transfer(sewer, None, sewer.turn, pipe_sale(pipes), "pipes")


def sell_bundle(sewer: Sewer, move: SellBundle) -> Sewer:
    seller = sewer.turn
    sewer, bundle = _take(sewer, seller, CardFields(card="bundle", name=move.name))
    if bundle.name == POOR_RAT and not sewer.is_poorest(seller):
        raise Refused(f"Only the poorest player may sell Poor Rat, and that isn't {sewer.names[seller]}.")
    for card in move.gave or ():
        sewer, _ = _take(sewer, seller, card)
    return transfer(sewer, None, seller, BUNDLE_PAYS, "bundle")


def move_card(sewer: Sewer, move: MoveCard) -> Sewer:
    sewer.check_present(move.owner)
    if move.to == move.owner:
        raise Refused("A card must go to someone else.")
    sewer, card = _take(sewer, move.owner, move)
    if move.to is None:
        return sewer
    sewer.check_present(move.to)
    return _give(sewer, move.to, card, move.pipes)


def _give(sewer: Sewer, seat: int, card: Card, pipes: int | None) -> Sewer:
    rat = sewer.rats[seat]
    if card.kind == "pipes":
        return sewer.with_rat(seat, pipes=rat.pipes + (pipes or 0))
    if card.kind == "flush":
        if rat.flush:
            raise Refused(f"{sewer.names[seat]} already has a Flush.")
        return sewer.with_rat(seat, flush=True)
    return sewer.with_rat(seat, pile=rat.pile.plus(card), earnings=rat.earnings + card.income)


def _take(sewer: Sewer, seat: int, wanted: CardFields) -> tuple[Sewer, Card]:
    rat, name = sewer.rats[seat], sewer.names[seat]
    if wanted.pipes:
        if wanted.pipes > rat.pipes:
            raise Refused(f"{name} has {counted(rat.pipes, 'pipe')}, not {wanted.pipes}.")
        return sewer.with_rat(seat, pipes=rat.pipes - wanted.pipes), Card("pipes")
    if wanted.card == "flush":
        if not rat.flush:
            raise Refused(f"{name}'s Flush is already spent.")
        return sewer.with_rat(seat, flush=False), Card("flush")
    card = rat.find(wanted.card, wanted.name, wanted.income)
    if card is None:
        raise Refused(f"{name} doesn't hold {describe(wanted)}.")
    return sewer.with_rat(seat, pile=rat.pile.minus(card), earnings=max(0, rat.earnings - card.income)), card
