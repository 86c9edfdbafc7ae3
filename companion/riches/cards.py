"""Buying, selling, moving and discarding cards."""

from companion.game import Refused
from companion.riches.money import check_affords, transfer
from companion.riches.moves import POOR_RAT, SUPERINTENDENT, Buy, CardFields, MoveCard, SellBundle
from companion.riches.names import career_title, describe
from companion.riches.state import BUNDLE_COST, BUNDLE_PAYS, SUPERINTENDENT_CUT, Card, Sewer, pipe_sale
from companion.words import phrase, plural


def held(sewer: Sewer, seat: int) -> list[CardFields]:
    """Everything that a player could give up, with their pipes as one card."""
    rat = sewer.rats[seat]
    cards = [CardFields(card="pipes", pipes=rat.pipes)] if rat.pipes else []
    cards += [CardFields(card=card.kind, name=card.name, income=card.income or None) for card in rat.cards]
    return [*cards, CardFields(card="flush")] if rat.flush else cards


def held_beside(sewer: Sewer, bundle: str | None) -> list[CardFields]:
    """The cards, other than pipes, that the current player could give up when selling this bundle."""
    cards = [card for card in held(sewer, sewer.turn) if card.card != "pipes"]
    sold = [index for index, card in enumerate(cards) if card.card == "bundle" and card.name == bundle][:1]
    return [card for index, card in enumerate(cards) if index not in sold]


def buy(sewer: Sewer, move: Buy) -> Sewer:
    buyer = sewer.turn
    if move.card == "career" and move.name and (holder := sewer.holder(move.name)) is not None:
        raise Refused(
            phrase(
                "{name} already has the career {career}.",
                name=sewer.names[holder],
                career=career_title(move.name),
            )
        )
    if move.flush:
        sewer, _ = _take(sewer, buyer, CardFields(card="flush"))
    else:
        price = BUNDLE_COST if move.card == "bundle" else move.price or 0
        check_affords(sewer, price, move.card)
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
        raise Refused(
            phrase(
                "Only the poorest player may sell Poor Rat, and that isn't {name}.", name=sewer.names[seller]
            )
        )
    for card in move.gave or ():
        sewer, _ = _take(sewer, seller, card)
    return transfer(sewer, None, seller, BUNDLE_PAYS, "bundle")


def check_dump(sewer: Sewer, move: SellBundle) -> None:
    bundle = sewer.rats[sewer.turn].find("bundle", move.name)
    if bundle and bundle.name == POOR_RAT and not move.gave:
        raise Refused(phrase("Poor Rat sells only with a card dumped for it. Choose one."))


def move_card(sewer: Sewer, move: MoveCard) -> Sewer:
    sewer.check_present(move.owner)
    if move.to == move.owner:
        raise Refused(phrase("A card must go to someone else."))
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
            raise Refused(phrase("{name} already has a Flush.", name=sewer.names[seat]))
        return sewer.with_rat(seat, flush=True)
    return sewer.with_rat(seat, bag=rat.bag.plus(card), earnings=rat.earnings + card.income)


def _take(sewer: Sewer, seat: int, wanted: CardFields) -> tuple[Sewer, Card]:
    rat, name = sewer.rats[seat], sewer.names[seat]
    if wanted.pipes:
        if wanted.pipes > rat.pipes:
            raise Refused(
                plural(
                    "{name} has {n} pipe, not {wanted}.",
                    "{name} has {n} pipes, not {wanted}.",
                    rat.pipes,
                    name=name,
                    wanted=wanted.pipes,
                )
            )
        return sewer.with_rat(seat, pipes=rat.pipes - wanted.pipes), Card("pipes")
    if wanted.card == "flush":
        if not rat.flush:
            raise Refused(phrase("{name}'s Flush is already spent.", name=name))
        return sewer.with_rat(seat, flush=False), Card("flush")
    card = rat.find(wanted.card, wanted.name, wanted.income)
    if card is None:
        raise Refused(phrase("{name} doesn't hold {card}.", name=name, card=describe(wanted)))
    return sewer.with_rat(seat, bag=rat.bag.minus(card), earnings=max(0, rat.earnings - card.income)), card
