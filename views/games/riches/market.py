"""Buying a card, and selling pipes and bundles."""

from functools import partial
from itertools import count
from typing import Any

import flet as ft

from companion.game import counted, sentence
from companion.riches.cards import describe, held, title
from companion.riches.moves import (
    CAREERS,
    ENTERPRISE_INCOMES,
    POOR_RAT,
    Buy,
    CardFields,
    SellBundle,
    SellPipes,
)
from companion.riches.state import BUNDLE_COST, BUNDLE_PAYS, Sewer, pipe_sale
from views import theme
from views.games.board import GameSheet
from views.games.play import Play
from views.screen import Do
from views.widgets.kit import Key, Toggle, grid, keys, quiet, text
from views.widgets.names import text_field
from views.widgets.page import nothing_here
from views.widgets.sheets import NumberPad

BLUE, GREEN, PURPLE = (theme.PLAYER_COLOURS[name] for name in ("sky", "lime", "lilac"))
PIPE_SALES_LISTED = 12


def section(name: str, cost: str) -> ft.Control:
    return ft.Row(
        [text(name, 15, bold=True), text(cost, 13, colour=theme.QUIET, lines=1, expand=True)], spacing=6
    )


class BuySheet(GameSheet[Sewer]):
    def __init__(self, play: Play[Sewer]) -> None:
        super().__init__(play)
        self.flush = False

    def draw(self) -> list[ft.Control]:
        state = self.state
        self.title = f"{self.play.names[state.turn]} {'takes' if self.flush else 'buys'}"
        pipes = [
            Key(
                str(n),
                Do(self.buy, card="pipes", pipes=n),
                picture="pipe",
                picture_size=22,
                fill=BLUE,
                name=counted(n, "pipe"),
            )
            for n in (1, 2, 3, 4)
        ]
        pipes.append(Key("More", Do(self.ask_pipes), fill=BLUE, size=14, name="More pipes"))
        enterprises = (
            Key(
                f"+{income}",
                Do(self.buy, card="enterprise", income=income),
                picture="enterprise",
                fill=GREEN,
                name=f"Enterprise +{income}",
            )
            for income in ENTERPRISE_INCOMES
        )
        careers = [
            Key(
                title(name),
                Do(self.buy, card="career", name=name) if state.holder(name) is None else None,
                fill=PURPLE,
                size=13,
            )
            for name in CAREERS
        ]
        careers.append(
            Key("Other career", Do(self.phone.open, OtherCard, self, "career"), fill=PURPLE, size=13)
        )
        rest = (
            Key(
                "Bundle",
                Do(self.buy, card="bundle"),
                picture="bundle",
                picture_size=24,
                fill=theme.FADED,
                size=14,
            ),
            Key("Poor Rat", Do(self.buy, card="bundle", name=POOR_RAT), fill=theme.FADED, size=14),
            Key("Other card", Do(self.phone.open, OtherCard, self, "other"), fill=theme.ROSE, size=14),
        )
        return [
            section("Pipes", "1 to 3 blue cheeses"),
            keys(*pipes, height=46),
            section("Enterprises", "1, 2 or 3 green cheeses"),
            keys(*enterprises, height=46),
            section(
                "Careers", "any 2 cheeses, as Purple Partisan" if state.careers_cost_any_two else "3 cheeses"
            ),
            *grid(careers, 3, 44),
            section("Bundles", f"{BUNDLE_COST} Swindle"),
            keys(*rest, height=46),
        ]

    def footer(self) -> list[ft.Control]:
        if not self.state.rats[self.state.turn].flush:
            return []
        return [
            Toggle(
                "Use the Flush",
                self.flush,
                Do(setattr, self, "flush", not self.flush),
                "A free card, but its 2 income goes",
            )
        ]

    def ask_pipes(self) -> None:
        self.phone.open(
            NumberPad,
            self.phone,
            "Pipes on the card",
            None,
            lambda pipes: self.buy(card="pipes", pipes=pipes),
            1,
        )

    def buy(self, **card: Any) -> None:
        self.play.make(Buy.read(card | {"flush": True} if self.flush else card))


class OtherCard(GameSheet[Sewer]):
    """A card that the app doesn't know, with whatever it costs and earns."""

    def __init__(self, market: BuySheet, kind: str) -> None:
        super().__init__(market.play)
        self.market = market
        self.kind = kind
        self.title = "Another career" if kind == "career" else "Another card"
        self.name = ""
        self.numbers = {"income": 0, "price": 0}

    def draw(self) -> list[ft.Control]:
        field = text_field("Its name, if you like", self.name, partial(setattr, self, "name"))
        labels = {"income": "Income it adds", "price": "Price in Swindle"}
        numbers = (
            Key(str(self.numbers[what]), Do(self.ask, what, label), note=label, size=24)
            for what, label in labels.items()
        )
        return [
            ft.Container(ft.Row([field]), padding=ft.Padding(0, 6, 0, 0)),
            keys(*numbers, height=64),
            quiet("If it pays, takes or moves something, enter that under Event."),
            keys(Key("Take the card", Do(self.take), fill=theme.ORANGE), height=56),
        ]

    def ask(self, what: str, label: str) -> None:
        self.phone.open(
            NumberPad, self.phone, label, self.numbers[what], partial(self.numbers.__setitem__, what)
        )

    def take(self) -> None:
        card: dict[str, Any] = {what: number for what, number in self.numbers.items() if number}
        if self.name.strip():
            card["name"] = self.name.strip()
        elif self.kind == "career":
            labels = (f"Career {number}" for number in count(1))
            card["name"] = next(label for label in labels if self.state.holder(label) is None)
        self.market.buy(card=self.kind, **card)


class SellSheet(GameSheet[Sewer]):
    def draw(self) -> list[ft.Control]:
        state = self.state
        rat = state.rats[state.turn]
        self.title = f"{self.play.names[state.turn]} sells"
        rows: list[ft.Control] = []
        for name in dict.fromkeys(card.name for card in rat.holding("bundle")):
            label = f"{title(name or 'Bundle')} for {BUNDLE_PAYS}"
            rows.append(
                keys(Key(label, Do(self.sell_bundle, name), picture="bundle", fill=theme.FADED), height=52)
            )
        some = [
            Key(counted(pipes, "pipe"), Do(self.sell, pipes), note=f"{pipes}² = {pipe_sale(pipes)}", size=15)
            for pipes in range(1, min(rat.pipes, PIPE_SALES_LISTED))
        ]
        if rat.pipes > PIPE_SALES_LISTED:
            some.append(
                Key(
                    "Other",
                    Do(self.phone.open, NumberPad, self.phone, "Pipes to sell", None, self.sell, 1),
                    size=15,
                )
            )
        rows += grid(some, 4, 52)
        if rat.pipes:
            label, square = (
                f"All {counted(rat.pipes, 'pipe')} for {pipe_sale(rat.pipes)}",
                f"{rat.pipes}² = {pipe_sale(rat.pipes)}",
            )
            rows.append(
                keys(
                    Key(
                        label,
                        Do(self.sell, rat.pipes),
                        picture="pipe",
                        picture_size=40,
                        note=square,
                        fill=BLUE,
                        size=21,
                    ),
                    height=64,
                )
            )
        return rows or [nothing_here("No pipes or bundles to sell yet.")]

    def sell(self, pipes: int) -> None:
        self.play.make(SellPipes(pipes=pipes))

    def sell_bundle(self, name: str | None) -> None:
        self.phone.open(BundleSale, self.play, name)
        self.phone.ignore_double_tap()


class BundleSale(GameSheet[Sewer]):
    def __init__(self, play: Play[Sewer], name: str | None) -> None:
        super().__init__(play)
        self.name = name
        self.title = f"Sell {title(name or 'a bundle')}"
        self.seller = play.state.turn
        self.cards = [card for card in held(play.state, self.seller) if card.card != "pipes"]
        self.cards.remove(next(card for card in self.cards if card.card == "bundle" and card.name == name))
        self.given: set[int] = set()
        self.pipes = 0

    def is_stale(self) -> bool:
        return super().is_stale() or self.state.turn != self.seller

    def draw(self) -> list[ft.Control]:
        rows = [
            Toggle(
                sentence(describe(card)),
                index in self.given,
                Do(self.given.symmetric_difference_update, {index}),
            )
            for index, card in enumerate(self.cards)
        ]
        if pipes := self.state.rats[self.seller].pipes:
            ask = Do(
                self.phone.open,
                NumberPad,
                self.phone,
                "Pipes given up",
                self.pipes,
                partial(setattr, self, "pipes"),
            )
            rows.insert(0, keys(Key(f"Pipes given up: {self.pipes} of {pipes}", ask, picture="pipe")))
        return [text("Which cards are given up for it? They go, with their income."), *rows]

    def footer(self) -> list[ft.Control]:
        return [
            keys(
                Key(f"Sell for {BUNDLE_PAYS}", Do(self.sell), picture="coin", fill=theme.ORANGE, size=20),
                height=56,
            )
        ]

    def sell(self) -> None:
        gave = [self.cards[index] for index in sorted(self.given)]
        if self.pipes:
            gave.append(CardFields(card="pipes", pipes=self.pipes))
        sale = {"name": self.name, "gave": gave}
        self.play.make(SellBundle.read({field: value for field, value in sale.items() if value}))
