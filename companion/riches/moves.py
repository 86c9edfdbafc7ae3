"""The options, cards and moves of Rats to Riches."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from companion.game.moves import Move
from companion.game.options import Options
from companion.reading import Name, Positive, Seat, Switch, Tolerant, Whole, one_of, respell
from companion.riches import USUAL_TARGET
from companion.words import phrase

ColourWord = Literal["red", "green", "blue"]
KindWord = Literal["pipes", "enterprise", "career", "bundle", "other", "flush"]
COLOURS: tuple[ColourWord, ...] = get_args(ColourWord)
STARTING_SWINDLE = 5
ENTERPRISE_INCOMES = (2, 4, 6)
SUPERINTENDENT = "sewer-superintendent"
PARTISAN = "purple-partisan"
POOR_RAT = "poor-rat"
BOSSES: dict[str, str] = {colour: f"{colour}-boss" for colour in COLOURS}
CAREERS = (*BOSSES.values(), SUPERINTENDENT, PARTISAN)

CardName = Annotated[Name, BeforeValidator(lambda name: respell(name, (*CAREERS, POOR_RAT)))]
Party = Annotated[Seat | Literal["all"] | None, BeforeValidator(lambda party: respell(party, ("all",)))]


class RichesOptions(Options):
    first: Seat = 0
    target: Positive = USUAL_TARGET
    big_cheese_pay: Annotated[Literal["award", "income"], one_of("award", "income")] = "award"
    big_cheese_tie: Annotated[Literal["holder", "nobody"], one_of("holder", "nobody")] = "holder"

    @property
    def usual_start(self) -> int:
        return STARTING_SWINDLE


class CardFields(Tolerant):
    """How a move names a card: one being bought, or one that a player holds."""

    card: Annotated[KindWord, one_of(*get_args(KindWord))]
    name: CardName | None = None
    pipes: Positive | None = None
    income: Whole | None = None

    @model_validator(mode="after")
    def _describes_a_card(self) -> Self:
        if self.card == "pipes" and self.pipes is None:
            raise ValueError(phrase("'pipes' is missing: say how many pipes"))
        if self.card != "pipes" and self.pipes is not None:
            raise ValueError(phrase("only a pipes card has pipes"))
        if self.card == "enterprise" and self.income not in ENTERPRISE_INCOMES:
            raise ValueError(phrase("an enterprise has an income of 2, 4 or 6"))
        if self.card == "career" and self.name is None:
            raise ValueError(phrase("'name' is missing: say which career"))
        return self


class Next(Move):
    do: Literal["next"] = "next"


class Cheese(Move):
    do: Literal["cheese"] = "cheese"
    colours: Annotated[
        tuple[Annotated[ColourWord, one_of(*COLOURS)], ...], Field(min_length=1, fail_fast=True)
    ]


class PlainCheese(Move):
    """Cheeses that no boss sells. Their colours make no difference, so nobody was asked for them."""

    do: Literal["plain_cheese"] = "plain_cheese"
    count: Positive


class Buy(CardFields, Move):
    do: Literal["buy"] = "buy"
    flush: Switch = False
    price: Whole | None = None

    @model_validator(mode="after")
    def _is_for_sale(self) -> Self:
        if self.card == "flush":
            raise ValueError(phrase("a Flush can't be bought"))
        if self.price and self.card not in ("career", "other"):
            raise ValueError(phrase("only a career or another card can have a price"))
        if self.income and self.card in ("pipes", "bundle"):
            raise ValueError(phrase("pipes and bundles give no income"))
        return self


class SellPipes(Move):
    do: Literal["sell_pipes"] = "sell_pipes"
    pipes: Positive


class SellBundle(Move):
    do: Literal["sell_bundle"] = "sell_bundle"
    name: CardName | None = None
    gave: Annotated[tuple[CardFields, ...], Field(fail_fast=True)] | None = None


class Pay(Move):
    seat_fields = ("payer", "to")

    do: Literal["pay"] = "pay"
    payer: Party = Field(default=None, alias="from")
    to: Party = None
    amount: Whole
    note: Annotated[str, Field(max_length=200)] | None = None


class Set(Move):
    do: Literal["set"] = "set"
    seat: Seat
    swindle: Whole | None = None
    pipes: Whole | None = None
    income: Whole | None = None
    flush: Switch | None = None


class MoveCard(CardFields, Move):
    seat_fields = ("owner", "to")

    do: Literal["move_card"] = "move_card"
    owner: Seat = Field(alias="from")
    to: Seat | None = None


# These moves name no seat: they belong to the player whose turn it is.
TRADES = (Cheese, PlainCheese, Buy, SellPipes, SellBundle)
MOVES = (Next, *TRADES, Pay, Set, MoveCard)
