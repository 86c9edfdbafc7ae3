"""Events and other cards: Swindle or a card changing hands, and numbers set by hand."""

import flet as ft

from companion.game import sentence
from companion.riches.cards import describe, held
from companion.riches.moves import CardFields, MoveCard, Pay, Set
from companion.riches.state import Sewer
from views import theme
from views.games.board import GameSheet
from views.games.play import Play
from views.screen import Do
from views.widgets.kit import Key, grid, keys, quiet, text
from views.widgets.page import Line
from views.widgets.sheets import NumberPad, PickPlayer, player_keys, player_rows

Party = int | str | None
PICTURES = {"pipes": "pipe", "other": "card"}


class EventSheet(GameSheet[Sewer]):
    title = "Pay, collect or steal"

    def __init__(self, play: Play[Sewer]) -> None:
        super().__init__(play)
        self.parties: dict[str, Party] = {"from": None, "to": play.state.turn}

    def draw(self) -> list[ft.Control]:
        amounts = [
            Key(
                str(amount),
                Do(self.pay, amount),
                fill=theme.PLAYER_COLOURS["gold"],
                size=22,
                name=f"{amount} Swindle",
            )
            for amount in range(1, 11)
        ]
        more = Key(
            "Another amount",
            Do(self.phone.open, NumberPad, self.phone, "Swindle", None, self.pay, 1),
            size=14,
        )
        owners = self.play.looks_of(self.state.present)
        card = Key(
            "Move or discard a card",
            Do(self.phone.open, PickPlayer, self.phone, "Whose card?", owners, self.show_cards),
            size=14,
        )
        return [
            *self._side("from"),
            *self._side("to"),
            *grid(amounts, 5, 46, wraps=False),
            keys(more, card, height=44),
        ]

    def _side(self, side: str) -> list[ft.Control]:
        chosen, word = self.parties[side], side.title()
        looks = self.play.looks_of(self.state.present)
        seats = player_keys(
            looks,
            lambda seat: Do(self.choose, side, seat),
            word + " {}",
            [seat for seat in looks if seat == chosen],
        )
        fund = Key(
            "Slush Fund",
            Do(self.choose, side, None),
            size=14,
            name=f"{word} the Slush Fund",
            chosen=chosen is None,
            share=3,
        )
        everyone = Key(
            "Everyone",
            Do(self.choose, side, "all"),
            size=14,
            name=f"{word} everyone",
            chosen=chosen == "all",
            share=3,
        )
        label = ft.Container(text(word, 18, bold=True), expand=2, alignment=ft.Alignment.CENTER_LEFT)
        return [keys(label, fund, everyone, height=44), keys(*seats, height=56)]

    def choose(self, side: str, party: Party) -> None:
        other = "to" if side == "from" else "from"
        if self.parties[other] == party:  # nobody pays themselves, so the other side gives way
            self.parties[other] = self.state.turn if party is None else None
        self.parties[side] = party

    def pay(self, amount: int) -> None:
        self.play.make(Pay.read(self.parties | {"amount": amount}))

    def show_cards(self, seat: int) -> None:
        self.phone.open(Holdings, self.play, seat)


class Holdings(GameSheet[Sewer]):
    def __init__(self, play: Play[Sewer], seat: int) -> None:
        super().__init__(play)
        self.seat = seat
        self.title = self.play.names[seat]

    def is_stale(self) -> bool:
        return super().is_stale() or self.seat not in self.state.present

    def draw(self) -> list[ft.Control]:
        rat = self.state.rats[self.seat]
        numbers = {
            "swindle": ("Swindle", rat.swindle),
            "pipes": ("Pipes", rat.pipes),
            "income": ("Card income", rat.earnings),
        }
        row = (
            Key(str(value), Do(self.ask, field, label, value), note=label, size=26, name=f"{label}: {value}")
            for field, (label, value) in numbers.items()
        )
        rows = [quiet("Tap a number to set it by hand."), keys(*row, height=64)]
        if cards := held(self.state, self.seat):
            rows.append(quiet("Tap a card to move or discard it."))
        for card in cards:
            rows.append(
                Line(
                    sentence(describe(card)),
                    "",
                    Do(self.phone.open, CardMove, self.play, self.seat, card),
                    PICTURES.get(card.card, card.card),
                )
            )
        if not rat.flush:
            rows.append(
                keys(
                    Key(
                        "Give the Flush back",
                        Do(self.play.make, Set(seat=self.seat, flush=True)),
                        picture="flush",
                    )
                )
            )
        return rows

    def ask(self, field: str, label: str, value: int) -> None:
        def keep(number: int) -> None:
            self.play.make(Set.read({"seat": self.seat, field: number}))

        self.phone.open(NumberPad, self.phone, f"{label} for {self.title}", value, keep)


class CardMove(GameSheet[Sewer]):
    def __init__(self, play: Play[Sewer], owner: int, card: CardFields) -> None:
        super().__init__(play)
        self.owner = owner
        self.card = card
        self.most_pipes = card.pipes or 0
        if card.pipes:
            self.card = card.changed(pipes=1)

    def draw(self) -> list[ft.Control]:
        self.title = f"Move {describe(self.card)}"
        rows: list[ft.Control] = []
        if pipes := self.card.pipes:
            fewer = Key("One fewer", Do(self.count, pipes - 1) if pipes > 1 else None)
            rows.append(
                keys(fewer, Key("One more", Do(self.count, pipes + 1) if pipes < self.most_pipes else None))
            )
        others = self.play.looks_of([seat for seat in self.state.present if seat != self.owner])
        rows += player_rows(player_keys(others, lambda seat: Do(self.move, seat), "To {}"))
        return [
            *rows,
            keys(Key("Discard", Do(self.move, None), picture=ft.Icons.DELETE_ROUNDED, fill=theme.ROSE)),
        ]

    def count(self, pipes: int) -> None:
        self.card = self.card.changed(pipes=pipes)

    def move(self, to: int | None) -> None:
        self.play.make(
            MoveCard.read(self.card.model_dump(exclude_none=True) | {"from": self.owner, "to": to})
        )
