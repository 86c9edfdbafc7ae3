"""A game's result as a card, and sharing it as a picture or as text."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.catalogue import GAMES
from companion.game import Outcome, listed
from companion.match import Match
from views import theme
from views.device import attempt
from views.games.catalogue import STYLES, measure
from views.phone import Phone, here
from views.screen import Do, Sheet
from views.theme import Look
from views.widgets.kit import (
    CENTRE,
    MIDDLE,
    STRETCH,
    Key,
    art,
    avatar,
    keys,
    numeral,
    pop,
    slab,
    spoken,
    text,
)
from views.widgets.summary import day


def verdict(outcome: Outcome, looks: Sequence[Look]) -> str:
    winners = [looks[seat].name for seat in outcome.winners]
    return f"{winners[0]} wins!" if len(winners) == 1 else f"{listed(winners)} share the win!"


def standings(outcome: Outcome, looks: Sequence[Look], unit: str, size: float = 30) -> list[ft.Control]:
    def line(seat: int) -> ft.Control:
        look, place, score = looks[seat], outcome.places[seat], outcome.scores[seat]
        parts = [
            ft.Container(numeral(place, size * 0.55, theme.QUIET), width=size * 0.7),
            avatar(look, size),
            text(look.name, min(size * 0.56, 24), bold=True, lines=1, expand=True),
            numeral(score, size * 0.72),
        ]
        return spoken(f"Place {place}: {look.name}, {measure(score, unit)}", ft.Row(parts, spacing=7))

    return [line(seat) for seat in outcome.order]


def celebration(match: Match[Any], looks: Sequence[Look], height: float) -> ft.Control:
    outcome = match.outcome
    zoom = max(1, min(here().width / 700, height / 220))
    size = min(height * 0.5, 250 * zoom / (len(outcome.winners) + 0.9))
    winners = [avatar(looks[seat], size) for seat in outcome.winners]
    words = verdict(outcome, looks)
    banner = text(
        words, (26 if len(words) < 22 else 18) * zoom, bold=True, colour=theme.INK, lines=3, centre=True
    )
    middle = ft.Column(
        [
            pop(
                "winners",
                ft.Row([art("trophy", size * 0.9), *winners], alignment=CENTRE, spacing=4),
                spin=-0.5,
            ),
            banner,
        ],
        alignment=CENTRE,
        horizontal_alignment=MIDDLE,
        spacing=4,
    )
    confetti = ft.Image("art/confetti.svg", fit=ft.BoxFit.COVER, height=height * 0.5, opacity=0.9)
    layers = ft.Stack(
        [ft.Column([confetti], horizontal_alignment=STRETCH), ft.Container(middle, padding=6)],
        fit=ft.StackFit.EXPAND,
    )
    stage = slab(
        layers, STYLES[match.head.game].pale, height=height, clip_behavior=ft.ClipBehavior.ANTI_ALIAS
    )
    return spoken(words, stage, announce=True)


def as_text(match: Match[Any], looks: Sequence[Look]) -> str:
    outcome, unit = match.outcome, STYLES[match.head.game].unit
    places = (
        f"{outcome.places[seat]}. {looks[seat].name}: {measure(outcome.scores[seat], unit)}"
        for seat in outcome.order
    )
    title = f"{GAMES[match.head.game].title}, {day(match.head.started)}"
    return "\n".join((title, verdict(outcome, looks), *places)) + "\n"


class ShareResult(Sheet):
    title = "Share the result"

    def __init__(self, phone: Phone, match: Match[Any], looks: Sequence[Look]) -> None:
        super().__init__(phone)
        self.match = match
        self.looks = looks
        self.shot: ft.Screenshot | None = None

    def is_stale(self) -> bool:
        return not self.match.over

    def draw(self) -> list[ft.Control]:
        head = self.match.head
        picture = ft.Column(
            [
                text(f"{GAMES[head.game].title}, {day(head.started)}", bold=True, centre=True),
                celebration(self.match, self.looks, 140 * self.phone.text_scale),
                *standings(self.match.outcome, self.looks, STYLES[head.game].unit),
                text("Kept by Cats & Rats", 12, colour=theme.QUIET, centre=True),
            ],
            spacing=5,
            horizontal_alignment=STRETCH,
        )
        self.shot = ft.Screenshot(content=ft.Container(picture, bgcolor=theme.PAGE, padding=10))
        return [self.shot]

    def footer(self) -> list[ft.Control]:
        picture = Key(
            "As a picture", Do(self.share, "png"), picture=ft.Icons.IMAGE_ROUNDED, fill=theme.ORANGE
        )
        return [keys(picture, Key("As text", Do(self.share, "txt"), picture=ft.Icons.NOTES_ROUNDED))]

    def share(self, extension: str) -> None:
        self.phone.device.start(self._share(extension))

    async def _capture(self) -> bytes | None:
        # Looked up only now: each redraw makes a new control, and the old one can't be asked anything.
        return await self.shot.capture(pixel_ratio=2) if self.shot else None

    async def _share(self, extension: str) -> None:
        from views.widgets.files import file_name

        content: bytes | None = as_text(self.match, self.looks).encode()
        if extension == "png":
            content = await attempt(self._capture())
        if content:
            await self.phone.device.share(file_name(self.match.head.game, extension), bytes(content))
        else:
            self.phone.run(
                lambda: self.phone.say("This device couldn't make the picture. Share it as text instead.")
            )
