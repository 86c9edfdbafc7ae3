"""The ledger: a line for each payment, with the balance after it."""

import flet as ft

from companion.riches.state import Payment, Sewer
from companion.riches.story import REASONS, party
from views import theme
from views.games.play import Play
from views.screen import Do, Sheet
from views.widgets.kit import Key, avatar, keys, numeral, spoken, text
from views.widgets.paging import Paging


class Ledger(Sheet):
    title = "Ledger"
    long = True

    def __init__(self, play: Play[Sewer]) -> None:
        super().__init__(play.phone)
        self.play = play
        self.only: int | None = None
        self.paging = Paging()

    def draw(self) -> list[ft.Control]:
        states, looks = self.play.saved.states, self.play.looks
        lines = [
            (seat, paid)
            for state in reversed(states)
            for paid in reversed(state.payments)
            for seat in (paid.payee, paid.payer)
            if seat is not None and self.only in (None, seat)
        ]
        filters = (
            Key(
                "",
                Do(self.show, seat),
                picture=look.drawing,
                picture_size=34,
                fill=look.colour,
                name=f"Only {look.name}",
                chosen=seat == self.only,
            )
            for seat, look in enumerate(looks)
        )
        heads = ft.Row(
            [
                text("Newest first", 13, colour=theme.QUIET, expand=True),
                text("Balance", 13, colour=theme.QUIET),
            ]
        )
        rows = [self._line(looks[seat], seat, paid) for seat, paid in self.paging.of(lines)]
        return [keys(*filters, wraps=False), heads, *rows, *self.paging.keys(len(lines), "Later", "Earlier")]

    def _line(self, look: theme.Look, seat: int, paid: Payment) -> ft.Control:
        gained = paid.payee == seat
        other = party(self.play.saved.state, paid.payer if gained else paid.payee)
        why = f"{REASONS[paid.reason]}, {'from' if gained else 'to'} {other}"
        amount, balance = (
            (f"+{paid.amount}", paid.payee_balance) if gained else (f"–{paid.amount}", paid.payer_balance)
        )
        words = ft.Column(
            [text(look.name, 15, bold=True, lines=1), text(why, 12, colour=theme.QUIET, lines=2)],
            spacing=0,
            expand=True,
        )
        total = ft.Container(numeral(balance, 22, room=54), width=54, alignment=ft.Alignment.CENTER_RIGHT)
        row = ft.Row([avatar(look, 32), words, numeral(amount, 18, theme.QUIET), total], spacing=6)
        return spoken(f"{look.name} {amount}, balance {balance}. {why}", row)

    def show(self, seat: int) -> None:
        self.only = None if self.only == seat else seat
        self.paging.page = 0
