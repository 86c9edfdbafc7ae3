"""Getting the app onto a phone: this one's home screen, or a friend's."""

import flet as ft

from companion.words import phrase
from views.games.ending.send import copy_button, share_link_button
from views.shell.phone import Phone
from views.shell.screens.panel import Panel
from views.widgets.basics.art import art
from views.widgets.basics.metrics import GAP, MIDDLE
from views.widgets.basics.text import quiet, spoken, text
from views.widgets.buttons.button import button_row
from views.widgets.panels.qr_code import qr_code


def install_pictures() -> ft.Control:
    steps = (
        ("install-share", phrase("1. Tap Share. It may be under •••.")),
        ("install-add", phrase("2. Tap “Add to Home Screen”.")),
    )
    columns = (
        ft.Column(
            [art(picture, 96, 144), text(words, 14, bold=True, centre=True)],
            horizontal_alignment=MIDDLE,
            spacing=2,
            expand=True,
        )
        for picture, words in steps
    )
    return ft.Row(list(columns), spacing=GAP, vertical_alignment=ft.CrossAxisAlignment.START)


class TellAFriend(Panel):
    title = phrase("Tell a friend")

    def __init__(self, phone: Phone, address: str) -> None:
        self.phone = phone
        self.address = address

    def draw(self) -> list[ft.Control]:
        return [
            qr_code(self.address, phrase("QR code of this app's address")),
            spoken(
                self.address, ft.Text(self.address, size=13, selectable=True, text_align=ft.TextAlign.CENTER)
            ),
            quiet(phrase("They get the app, and none of your games."), centre=True),
            button_row(share_link_button(self.phone, self.address), copy_button(self.phone, self.address)),
        ]
