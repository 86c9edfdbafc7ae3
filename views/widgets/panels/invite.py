"""The QR code that lets other phones join."""

from collections.abc import Callable

import flet as ft

from companion.words import phrase
from views.shell.screens.panel import Panel, Panels
from views.shell.taps.actions import Do
from views.widgets.basics.text import quiet, spoken
from views.widgets.buttons.button import Button, button_row
from views.widgets.panels.qr_code import qr_code
from views.widgets.panels.questions import Choices


class Invite(Panel):
    title = phrase("Scan to join")

    def __init__(self, panels: Panels, link: Callable[[], str], renew: Callable[[], None]) -> None:
        self.panels = panels
        self.link = link
        self.renew = renew

    def draw(self) -> list[ft.Control]:
        link = self.link()
        return [
            qr_code(link, phrase("QR code of the guests' link")),
            spoken(link, ft.Text(link, size=13, selectable=True, text_align=ft.TextAlign.CENTER)),
            quiet(
                phrase("Any phone or TV on this network can use it, to take a seat or to watch."), centre=True
            ),
            button_row(Button(phrase("Make a new link"), Do(self.offer_to_renew))),
        ]

    def offer_to_renew(self) -> None:
        words = phrase("Everyone who came by the old link will have to scan again.")
        self.panels.show(Choices(phrase("A new link?"), words, [(phrase("Renew the link"), Do(self.renew))]))
