"""The QR code that lets other phones join."""

import io
from collections.abc import Callable

import flet as ft

from companion.words import phrase
from views.shell.actions import Do
from views.shell.panel import Panel, Panels
from views.widgets.buttons import Button, button_row
from views.widgets.metrics import CENTRE
from views.widgets.panels import Choices
from views.widgets.text import quiet, spoken


class Invite(Panel):
    title = phrase("Scan to join")

    def __init__(self, panels: Panels, link: Callable[[], str], renew: Callable[[], None]) -> None:
        self.panels = panels
        self.link = link
        self.renew = renew

    def draw(self) -> list[ft.Control]:
        import segno  # only the served app has it

        link, picture = self.link(), io.BytesIO()
        segno.make(link, micro=False).save(picture, kind="png", scale=8, border=3)
        code = ft.Image(picture.getvalue(), width=250, height=250, border_radius=14)
        return [
            spoken(phrase("QR code of the guests' link"), ft.Row([code], alignment=CENTRE)),
            spoken(link, ft.Text(link, size=13, selectable=True, text_align=ft.TextAlign.CENTER)),
            quiet(
                phrase("Any phone or TV on this network can use it, to take a seat or to watch."), centre=True
            ),
            button_row(Button(phrase("Make a new link"), Do(self.offer_to_renew))),
        ]

    def offer_to_renew(self) -> None:
        words = phrase("Everyone who came by the old link will have to scan again.")
        self.panels.show(Choices(phrase("A new link?"), words, [(phrase("Renew the link"), Do(self.renew))]))
