"""The cards that the family has named, and a panel for forgetting one."""

import flet as ft

from companion.game.named_card import NamedCard
from companion.words import joined, phrase
from views.shell.holder.holder import Holder
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.widgets.basics.text import quiet
from views.widgets.buttons.button import Button, button_row


def terms(card: NamedCard) -> str:
    price = phrase("costs {price}", price=card.price) if card.price else ""
    return joined(", ", (price, f"+{card.income}" if card.income else ""))


class ForgetCards(Panel):
    title = phrase("Your own cards")
    long = True

    def __init__(self, holder: Holder) -> None:
        self.holder = holder

    def is_stale(self) -> bool:
        return not self.holder.named_cards

    def draw(self) -> list[ft.Control]:
        buttons = (
            Button(
                phrase("Forget {card}", card=card.name),
                Do(self.forget, card.label),
                picture=ft.Icons.DELETE_ROUNDED,
                note=terms(card),
                size=15,
            )
            for card in self.holder.named_cards
        )
        return [quiet(phrase("Games that have it stay as they are.")), *map(button_row, buttons)]

    def forget(self, label: str) -> None:
        self.holder.prefer(
            named_cards=[card.written() for card in self.holder.named_cards if card.label != label]
        )
