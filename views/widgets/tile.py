"""The players' tiles, as large as the room allows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.words import joined, phrase
from views.shell import theme
from views.shell.actions import Do
from views.shell.surface import viewport
from views.shell.theme import INK, Look
from views.widgets.art import art
from views.widgets.buttons import Button
from views.widgets.memo import memo_component
from views.widgets.metrics import CENTRE, GAP, STRETCH, TOUCH
from views.widgets.slab import slab
from views.widgets.tappable import tappable
from views.widgets.text import numeral, spoken, text


class Badge(NamedTuple):
    picture: str
    label: str  # shown beside the picture; may be empty
    meaning: str  # for screen readers


class Tokens(NamedTuple):
    """The number drawn as a row of things, such as lives, with the lost ones after them."""

    picture: str
    lost_picture: str
    slots: int


class CornerButton(NamedTuple):
    label: str
    name: str
    on: Do
    hidden: bool = False


class TileData(NamedTuple):
    """All that a tile shows."""

    look: Look
    number: int
    number_in_words: str  # for screen readers
    caption: str = ""
    warns: bool = False  # the caption must catch the eye
    badges: tuple[Badge, ...] = ()
    progress: float | None = None
    tokens: Tokens | None = None
    active: bool = False
    out: bool = False
    on: Do | None = None
    corner: CornerButton | None = None

    @property
    def words(self) -> str:
        meanings = (badge.meaning for badge in self.badges)
        return joined(", ", (self.look.name, self.number_in_words, self.caption, *meanings))


def tiles(
    all_data: Sequence[TileData], width: float, height: float, in_rows: bool, turn_far_rows: bool
) -> ft.Control:
    """`in_rows` asks for wide tiles, which have more room for badges."""

    def size(across: int) -> tuple[float, float]:
        down = math.ceil(len(all_data) / across)
        return (width + GAP) / across - GAP, (height + GAP) / down - GAP

    def roominess(across: int) -> float:
        tile_width, tile_height = size(across)
        as_row = min(tile_width / 300, tile_height / 60)
        return as_row if in_rows else max(as_row * 0.8, min(tile_width / 160, tile_height / 84))

    across = 1 if viewport().large_text and width < 700 else max(range(1, 5), key=roominess)
    tile_width, tile_height = size(across)
    tile_height = min(tile_height, tile_width * 1.1)
    rows = [all_data[start : start + across] for start in range(0, len(all_data), across)]
    far_rows = len(rows) // 2 if turn_far_rows else 0
    return ft.Column(
        [
            ft.Row(
                [Tile(data, tile_width, tile_height, number < far_rows) for data in row],
                spacing=GAP,
                alignment=CENTRE,
            )
            for number, row in enumerate(rows)
        ],
        spacing=GAP,
        alignment=CENTRE,
        height=height,
    )


@memo_component
def Tile(data: TileData, width: float, height: float, turned: bool) -> ft.Control:
    wide = width / height > 2.45 and width > 230
    # The button changes with every move, and the rest needn't be drawn again for that.
    layers = [Body(data._replace(corner=None), width, height, wide, TOUCH + 3 if data.corner else 0)]
    if corner := data.corner:
        button = Button(corner.label, corner.on, name=corner.name, width=TOUCH, fill=theme.CREAM, size=20)
        layers.append(
            ft.Row(
                [button],
                visible=not corner.hidden,
                right=5,
                bottom=(height - TOUCH) / 2 if wide else 6,
                height=TOUCH,
                vertical_alignment=STRETCH,
            )
        )
    return ft.Stack(
        layers,
        width=width,
        height=height,
        rotate=math.pi if turned else None,
        clip_behavior=ft.ClipBehavior.NONE,
    )


@memo_component
def Body(data: TileData, width: float, height: float, wide: bool, for_button: float) -> ft.Control:
    scale = viewport().text_scale
    zoom = max(0.9, min(width / 320, height / 64 / scale) if wide else min(width / 168, height / 105 / scale))
    beside = for_button if wide else 0
    if wide:
        content = _as_row(data, width - 14 - beside, height, zoom)
    else:
        content = _as_card(data, width - 14, height, zoom, for_button)
    if data.progress is not None:
        share = min(1.0, data.progress)
        bar = ft.ProgressBar(share, color=INK, bgcolor="#80FFFFFF", bar_height=5 * zoom, border_radius=4)
        content.expand = True
        content = ft.Column([content, bar], spacing=1, horizontal_alignment=STRETCH)
    body = slab(
        content,
        theme.FADED if data.out else data.look.colour,
        data.active,
        padding=ft.Padding(7, 4, 7 + beside + 3 * wide, 4 if data.progress is None else 6),
        width=width,
        height=height,
    )
    return tappable(data.words, data.on, body) if data.on else spoken(data.words, body)


def _as_row(data: TileData, width: float, height: float, zoom: float) -> ft.Control:
    lines: list[ft.Control] = [_name(data, zoom)]
    if data.badges:
        lines.append(Badges(data.badges, zoom))
    spare = (
        height / viewport().text_scale
    )  # a tall tile gives its drawing and number more than their usual share
    size = min(height * 0.6, max(width * 0.14, spare * 0.45))
    number = Number(data.number, data.tokens, data.out, size, width * 0.36)
    if data.caption:
        caption = _caption(data, 12 * zoom)
        if height > 84 * zoom or not data.badges:
            lines.append(caption)
        else:
            lines[0] = ft.Row([ft.Container(lines[0], expand=True, expand_loose=True), caption], spacing=6)
    drawing = art(data.look.drawing, min(height - 18, max(width * 0.16, spare * 0.55)))
    return ft.Row([drawing, ft.Column(lines, spacing=1, alignment=CENTRE, expand=True), number], spacing=6)


def _as_card(data: TileData, width: float, height: float, zoom: float, spare: float) -> ft.Control:
    scale = viewport().text_scale
    roomy = height / scale > 100 * zoom
    head = (36 if roomy else 28) * zoom
    top = ft.Row(
        [
            art(data.look.drawing, head),
            ft.Container(_name(data, zoom), alignment=ft.Alignment.CENTER_LEFT, expand=True),
        ],
        spacing=4,
    )
    below: list[ft.Control] = [_caption(data, 14 * zoom)] if data.caption else []
    room = height - head - 18 * zoom * scale * len(below) - 16
    if data.tokens:
        # The tokens need the width, so the badges go beside the name or, given room, under them.
        if roomy:
            below.append(ft.Container(Badges(data.badges, zoom), height=20 * zoom * scale))
        else:
            top.controls += [art(badge.picture, 22 * zoom) for badge in data.badges]
        number = Number(
            data.number,
            data.tokens,
            data.out,
            min(max(room - 20 * zoom * roomy, 34), 64 * zoom),
            width - spare,
        )
        middle: ft.Control = ft.Container(
            number, alignment=ft.Alignment.CENTER, expand=True, padding=ft.Padding(0, 0, spare, 0)
        )
    else:
        number = Number(
            data.number,
            data.tokens,
            data.out,
            max(24, min(room * 0.88, 64 * zoom)),
            width - 74 * zoom * scale,
        )
        badges = ft.Column(
            [Pill(badge, zoom) for badge in data.badges],
            spacing=2,
            tight=True,
            horizontal_alignment=ft.CrossAxisAlignment.END,
        )
        middle = ft.Row(
            [ft.Container(number, alignment=ft.Alignment.CENTER, expand=True), badges], spacing=0, expand=True
        )
    return ft.Column([top, middle, *below], spacing=0)


def _name(data: TileData, zoom: float) -> ft.Control:
    """Whoever is to play has theirs light on dark, which shows from across the table."""
    name = text(data.look.name, 17 * zoom, bold=True, colour=theme.CREAM if data.active else INK, lines=1)
    return _on_a_label(name, INK) if data.active else name


def _caption(data: TileData, size: float) -> ft.Control:
    words = text(data.caption, size, bold=data.warns, colour=theme.CREAM if data.warns else INK, lines=1)
    return _on_a_label(words, theme.ALARM) if data.warns else words


def _on_a_label(words: ft.Control, fill: str) -> ft.Control:
    return ft.Container(
        words,
        bgcolor=fill,
        border_radius=30,
        padding=ft.Padding(7, 0, 7, 0),
        clip_behavior=ft.ClipBehavior.NONE,
    )


@memo_component
def Number(number: int, tokens: Tokens | None, out: bool, size: float, room: float) -> ft.Control:
    if tokens is None:
        return numeral(number, size, INK, room)
    if out:
        return text(phrase("Out"), size * 0.6, bold=True, colour=INK, lines=1)
    size = min(size, room / 2.7)
    count = numeral(number, size, INK, room - size * 0.7)
    if tokens.slots > 5 or (tokens.slots + 1.2) * size * 0.62 > room:
        return ft.Row([count, art(tokens.picture, size, size * 0.6)], spacing=2, tight=True)
    pictures = (tokens.picture if slot < number else tokens.lost_picture for slot in range(tokens.slots))
    drawn = [art(picture, size, size * 0.6) for picture in pictures]
    return ft.Row([count, *drawn], spacing=1, tight=True)


@memo_component
def Badges(badges: tuple[Badge, ...], zoom: float) -> ft.Control:
    return ft.Row([Pill(badge, zoom) for badge in badges], spacing=3, scroll=ft.ScrollMode.HIDDEN)


@memo_component
def Pill(badge: Badge, zoom: float) -> ft.Control:
    content = art(badge.picture, 17 * zoom)
    if badge.label:
        content = ft.Row(
            [content, text(badge.label, 13 * zoom, bold=True, colour=INK, lines=1)], spacing=2, tight=True
        )
    return ft.Container(
        content,
        bgcolor="#B3FFFFFF",
        border_radius=20,
        padding=ft.Padding(3, 1, 4, 1),
        clip_behavior=ft.ClipBehavior.NONE,
    )
