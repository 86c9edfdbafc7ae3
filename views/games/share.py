"""Sharing a result as a picture or as text."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.catalogue import GAMES
from companion.match import Match
from companion.words import joined, phrase
from views.games.players import looks_in
from views.games.result import celebration, day_of, fates_of, standings, verdict
from views.games.send import bg_stats_button, send_button
from views.games.styles import STYLES
from views.shell import theme
from views.shell.actions import Do
from views.shell.device import attempt
from views.shell.downloads import file_name
from views.shell.panel import Panel
from views.shell.phone import Phone
from views.shell.surface import translated, viewport
from views.shell.theme import Look
from views.widgets.buttons import Button, button_row
from views.widgets.metrics import STRETCH
from views.widgets.text import text


def share_button(phone: Phone, match: Match[Any]) -> ft.Control:
    return Button(
        phrase("Share"), Do(_offer_to_share, phone, match) if match.outcome.winners else None, size=15
    )


def _offer_to_share(phone: Phone, match: Match[Any]) -> None:
    looks = looks_in(match, phone.holder.players_in(match))
    phone.panels.show(ShareResult(match, looks, phone))


def _caption(match: Match[Any]) -> str:
    return joined(", ", (GAMES[match.head.game].title, day_of(match.head.played)))


def as_text(match: Match[Any], looks: Sequence[Look]) -> str:
    outcome, style = match.outcome, STYLES[match.head.game]
    fates = fates_of(outcome, looks, style)
    places = (
        joined(
            ": ",
            (
                f"{outcome.places[seat]}. {looks[seat].name}",
                fates.get(seat) or style.measure(outcome.scores[seat]),
            ),
        )
        for seat in outcome.order
    )
    return translated(joined("\n", (_caption(match), verdict(outcome, looks), *places))) + "\n"


class ShareResult(Panel):
    title = phrase("Share the result")

    def __init__(self, match: Match[Any], looks: Sequence[Look], phone: Phone) -> None:
        self.match = match
        self.looks = looks
        self.phone = phone
        self.device = phone.device
        self.shot: ft.Screenshot | None = None

    def is_stale(self) -> bool:
        return not self.match.outcome.winners

    def draw(self) -> list[ft.Control]:
        picture = ft.Column(
            [
                text(_caption(self.match), bold=True, centre=True),
                celebration(self.match, self.looks, 140 * viewport().text_scale),
                *standings(self.match.outcome, self.looks, STYLES[self.match.head.game]),
                text(phrase("Kept by Cats & Rats"), 12, colour=theme.QUIET, centre=True),
            ],
            spacing=5,
            horizontal_alignment=STRETCH,
        )
        self.shot = ft.Screenshot(content=ft.Container(picture, bgcolor=theme.PAGE, padding=10))
        return [self.shot]

    def footer(self) -> list[ft.Control]:
        picture = Button(
            phrase("As a picture"), Do(self.share, "png"), picture=ft.Icons.IMAGE_ROUNDED, fill=theme.ORANGE
        )
        return [
            button_row(
                picture, Button(phrase("As text"), Do(self.share, "txt"), picture=ft.Icons.NOTES_ROUNDED)
            ),
            button_row(
                send_button(self.phone, self.match), bg_stats_button(self.phone, self.match), height=44
            ),
        ]

    def share(self, extension: str) -> None:
        self.device.start(self._share(extension))

    async def _capture(self) -> bytes | None:
        # Looked up only now: each redraw makes a new control, and the old one can't be asked anything.
        return await self.shot.capture(pixel_ratio=2) if self.shot else None

    async def _share(self, extension: str) -> None:
        content: bytes | None = as_text(self.match, self.looks).encode()
        if extension == "png":
            content = await attempt(self._capture())
        if content:
            await self.device.share(file_name(self.match.head.game, extension), bytes(content))
        else:
            words = phrase("This device couldn't make the picture. Share it as text instead.")
            self.phone.run(lambda: self.phone.messages.show(words))
