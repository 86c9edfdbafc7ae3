"""A player's trophies, as pictures."""

import flet as ft

from companion.book.awards import Trophies
from companion.words import joined, phrase, plural
from views.pages.book.periods import in_words
from views.shell import theme
from views.shell.drawing.surface import viewport
from views.widgets.basics.art import art
from views.widgets.basics.metrics import MIDDLE
from views.widgets.basics.slab import card
from views.widgets.basics.text import heading, numeral, spoken, text
from views.widgets.tiles.parts import on_a_label

PERIODS_SHOWN = 6
WIDTH = 74


def trophy_card(trophies: Trophies) -> list[ft.Control]:
    shown = []
    for drawing, periods in (("crown", trophies.years), ("medal-gold", trophies.months)):
        shown += [
            _trophy(drawing, phrase("Champion of {period}", period=in_words(one)))
            for one in periods[:PERIODS_SHOWN]
        ]
        if earlier := len(periods[PERIODS_SHOWN:]):
            shown.append(_trophy(drawing, phrase("And before that"), earlier))
    if trophies.evenings:
        shown.append(_trophy("trophy", phrase("Champion of the evening"), trophies.evenings))
    shown += [_trophy(drawing, name, times) for (drawing, name), times in trophies.awards.most_common()]
    pictures = ft.Row(
        shown, wrap=True, spacing=6, run_spacing=8, vertical_alignment=ft.CrossAxisAlignment.START
    )
    return [card(heading(phrase("Trophies"), 18), pictures)] if shown else []


def _trophy(drawing: str, name: str, times: int = 1) -> ft.Control:
    layers = [art(drawing, 54, WIDTH)]
    if times > 1:
        count = on_a_label(numeral(f"×{times}", 14, theme.INK), theme.ORANGE, 5)
        layers.append(ft.Container(count, right=0, bottom=0))
    width = WIDTH * viewport().text_scale
    words = text(name, 11.5, bold=True, lines=3, centre=True, room=width)
    picture = ft.Column([ft.Stack(layers), words], spacing=2, width=width, horizontal_alignment=MIDDLE)
    return spoken(joined(", ", (name, plural("{n} time", "{n} times", times) if times > 1 else "")), picture)
