"""Every kind of card in a game, on one screen."""

import math

import flet as ft

from companion.words import joined, phrase
from views.games.help.rulebook import Card, cards
from views.shell import theme
from views.shell.drawing.surface import viewport
from views.shell.screens.panel import Panel
from views.widgets.basics.art import art
from views.widgets.basics.metrics import CENTRE, STRETCH, TOUCH
from views.widgets.basics.text import spoken, text
from views.widgets.layout.frame import PANEL_PADDING, width_inside

SPACING = 5
TITLE_HEIGHT = TOUCH + 16
NARROWEST, LOWEST, TALLEST = 140, 66, 120
ROOMY = 240  # the width from which a card has room for larger words


class CardGuide(Panel):
    title = phrase("Card guide")
    long = True

    def __init__(self, game: str) -> None:
        self.cards = cards(game)

    def draw(self) -> list[ft.Control]:
        room = viewport()
        width = width_inside(self.long)
        height = room.height - PANEL_PADDING.top - PANEL_PADDING.bottom - TITLE_HEIGHT
        fit_down = max(1, int(height // (LOWEST + SPACING)))
        across = min(math.ceil(len(self.cards) / fit_down), max(1, int(width // NARROWEST)))
        if room.large_text:  # one scrolling column, instead of squeezed cards
            across = 1
        rows = [self.cards[at : at + across] for at in range(0, len(self.cards), across)]
        each_width = (width + SPACING) / across - SPACING
        each_height = max(LOWEST, min(TALLEST, (height + SPACING) / len(rows) - SPACING))
        lines: list[ft.Control] = [
            ft.Row(
                [_card(card, each_width, each_height) for card in row],
                spacing=SPACING,
                alignment=CENTRE,
                intrinsic_height=True,
                vertical_alignment=STRETCH,
            )
            for row in rows
        ]
        return [ft.Column(lines, spacing=SPACING)]


def _card(card: Card, width: float, least_height: float) -> ft.Control:
    """One card. It grows beyond `least_height` if its text needs that, as a translation may."""
    roomy = width >= ROOMY
    size = min(least_height - 16, width * 0.27)
    padding, between = ft.Padding(8 if roomy else 4, 3, 3, 3), 10 if roomy else 4
    room = width - padding.left - size - between - padding.right
    words = ft.Column(
        [
            text(card.name, 19 if roomy else 13.5, bold=True, colour=theme.INK, lines=3, room=room),
            text(card.words, 15 if roomy else 12, colour=theme.INK, lines=6),
        ],
        spacing=1,
        alignment=CENTRE,
        expand=True,
    )
    picture = ft.Container(art(card.picture, size), height=least_height - 6, alignment=ft.Alignment.CENTER)
    face = ft.Container(
        ft.Row([picture, words], spacing=between),
        width=width,
        padding=padding,
        bgcolor=theme.PLAYER_COLOURS[card.colour],
        border_radius=12,
        clip_behavior=ft.ClipBehavior.NONE,
    )
    return spoken(joined(": ", (card.name, card.words)), face)
