"""Events and other cards: Swindle changing hands."""

from collections.abc import Callable
from typing import NamedTuple

import flet as ft

from companion.riches.moves import Pay
from companion.riches.state import Sewer
from companion.words import phrase
from views.games.play.controller import GameController, GamePanel
from views.games.riches.amounts import amount_rows
from views.games.riches.holdings import Holdings
from views.games.styles import STYLES
from views.shell import theme
from views.shell.taps.actions import Do
from views.widgets.basics.text import text
from views.widgets.buttons.button import Button, button_row
from views.widgets.panels.questions import NumberPad, PickPlayer, player_buttons

Party = int | str | None


class Side(NamedTuple):
    """The words for one end of a payment."""

    heading: str
    fund: str
    everyone: str
    player: Callable[[str], str]


SIDES = {
    "from": Side(
        phrase("From"),
        phrase("From the Slush Fund"),
        phrase("From everyone"),
        lambda name: phrase("From {name}", name=name),
    ),
    "to": Side(
        phrase("To"),
        phrase("To the Slush Fund"),
        phrase("To everyone"),
        lambda name: phrase("To {name}", name=name),
    ),
}


class EventPanel(GamePanel[Sewer]):
    title = phrase("Pay, collect or steal")

    def __init__(self, controller: GameController[Sewer]) -> None:
        super().__init__(controller)
        self.parties: dict[str, Party] = {"from": None, "to": self.state.turn}

    def draw(self) -> list[ft.Control]:
        measure = STYLES[self.controller.match.head.game].measure
        pad = Do(self.panels.open, NumberPad, phrase("Swindle"), None, self.pay, 1)
        owners = self.controller.looks_of(self.state.present)
        pick = Do(self.panels.open, PickPlayer, phrase("Whose card?"), owners, self.show_cards)
        return [
            *self._side("from"),
            *self._side("to"),
            *amount_rows(lambda amount: Do(self.pay, amount), measure, theme.PLAYER_COLOURS["gold"]),
            button_row(
                Button(phrase("Another amount"), pad, size=14),
                Button(phrase("Move or discard a card"), pick, size=14),
                height=44,
            ),
        ]

    def _side(self, side: str) -> list[ft.Control]:
        chosen, words = self.parties[side], SIDES[side]
        looks = self.controller.looks_of(self.state.present)
        seats = player_buttons(
            looks,
            lambda seat: Do(self.choose, side, seat),
            words.player,
            [seat for seat in looks if seat == chosen],
        )
        fund, everyone = (
            Button(label, Do(self.choose, side, party), size=14, name=name, chosen=chosen == party, share=3)
            for party, label, name in (
                (None, phrase("Slush Fund"), words.fund),
                ("all", phrase("Everyone"), words.everyone),
            )
        )
        label = ft.Container(text(words.heading, 18, bold=True), expand=2, alignment=ft.Alignment.CENTER_LEFT)
        return [button_row(label, fund, everyone, height=44), button_row(*seats, height=56)]

    def choose(self, side: str, party: Party) -> None:
        other = "to" if side == "from" else "from"
        if self.parties[other] == party:  # nobody can pay themselves, so reset the other side
            self.parties[other] = self.state.turn if party is None else None
        self.parties[side] = party

    def pay(self, amount: int) -> None:
        self.controller.make(Pay.read(self.parties | {"amount": amount}))

    def show_cards(self, seat: int) -> None:
        self.panels.show(Holdings(self.controller, seat))
