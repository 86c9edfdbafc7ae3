"""The QR code that lets other phones join."""

import io

import flet as ft

from views.screen import Do, Sheet
from views.widgets.kit import CENTRE, Key, keys, quiet, spoken
from views.widgets.sheets import Choices


class Invite(Sheet):
    title = "Scan to join"

    def draw(self) -> list[ft.Control]:
        import segno  # only the served app has it

        live = self.phone.live
        live.as_host(self.phone.origin)
        link = live.surroundings.guest_link() or ""
        picture = io.BytesIO()
        segno.make(link, micro=False).save(picture, kind="png", scale=8, border=3)
        code = ft.Image(picture.getvalue(), width=250, height=250, border_radius=14)
        words = "Everyone who came by the old link will have to scan again."
        renew = Do(
            self.phone.open, Choices, self.phone, "A new link?", words, [("Renew the link", Do(self.renew))]
        )
        return [
            spoken("QR code of the guests' link", ft.Row([code], alignment=CENTRE)),
            spoken(link, ft.Text(link, size=13, selectable=True, text_align=ft.TextAlign.CENTER)),
            quiet(
                "Any phone or TV on this network can use it, to take a seat or to watch.",
                centre=True,
            ),
            keys(Key("Make a new link", renew)),
        ]

    def renew(self) -> None:
        self.phone.live.manage(self.phone.origin, lambda _: self.phone.live.surroundings.renew_guest_link())
