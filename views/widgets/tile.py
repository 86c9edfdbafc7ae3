"""The players' tiles, as large as the room allows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from views import theme
from views.games.catalogue import measure
from views.phone import here
from views.screen import Do
from views.theme import INK, Look
from views.widgets.kit import (
    CENTRE,
    GAP,
    LARGE_TEXT,
    STRETCH,
    TOUCH,
    Key,
    art,
    numeral,
    piece,
    slab,
    spoken,
    tappable,
    text,
)


class Badge(NamedTuple):
    picture: str
    label: str  # shown beside the picture; may be empty
    meaning: str  # for screen readers


class Face(NamedTuple):
    """All that a tile shows."""

    look: Look
    number: int
    unit: str
    caption: str = ""
    warns: bool = False  # the caption must catch the eye
    badges: tuple[Badge, ...] = ()
    progress: float | None = None
    posts: int = 0  # how many Scratching Posts to draw, standing or lost
    active: bool = False
    out: bool = False
    on: Do | None = None
    lose_post: Do | None = None
    targeted: bool = False  # hides that key, or a near miss while aiming an attack would cost a post

    @property
    def room_for_key(self) -> float:
        return TOUCH + 3 if self.posts and self.on else 0

    @property
    def words(self) -> str:
        parts = (
            self.look.name,
            measure(self.number, self.unit),
            self.caption,
            *(b.meaning for b in self.badges),
        )
        return ", ".join(part for part in parts if part)


def tiles(
    faces: Sequence[Face], width: float, height: float, in_rows: bool, turn_far_rows: bool
) -> ft.Control:
    """`in_rows` asks for wide tiles, which have more room for badges."""
    phone = here()

    def size(across: int) -> tuple[float, float]:
        down = math.ceil(len(faces) / across)
        return (width + GAP) / across - GAP, (height + GAP) / down - GAP

    def roominess(across: int) -> float:
        tile_width, tile_height = size(across)
        as_row = min(tile_width / 300, tile_height / 60)
        return as_row if in_rows else max(as_row * 0.8, min(tile_width / 160, tile_height / 84))

    across = 1 if phone.text_scale >= LARGE_TEXT and width < 700 else max(range(1, 5), key=roominess)
    tile_width, tile_height = size(across)
    tile_height = min(tile_height, tile_width * 1.1)
    rows = [faces[start : start + across] for start in range(0, len(faces), across)]
    far_rows = len(rows) // 2 if turn_far_rows else 0
    return ft.Column(
        [
            ft.Row(
                [Tile(face, tile_width, tile_height, number < far_rows) for face in row],
                spacing=GAP,
                alignment=CENTRE,
            )
            for number, row in enumerate(rows)
        ],
        spacing=GAP,
        alignment=CENTRE,
        height=height,
    )


@piece
def Tile(face: Face, width: float, height: float, turned: bool) -> ft.Control:
    wide = width / height > 2.45 and width > 230
    # The key comes and goes while an attack is aimed, and the rest needn't be drawn again for that.
    layers = [Body(face._replace(lose_post=None, targeted=False), width, height, wide)]
    if face.lose_post:
        lose = Key(
            "–1",
            face.lose_post,
            name=f"{face.look.name} loses a post",
            width=TOUCH,
            fill=theme.CREAM,
            size=20,
        )
        layers.append(
            ft.Row(
                [lose],
                visible=not face.targeted,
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


@piece
def Body(face: Face, width: float, height: float, wide: bool) -> ft.Control:
    scale = here().text_scale
    zoom = max(0.9, min(width / 320, height / 64 / scale) if wide else min(width / 168, height / 105 / scale))
    beside = face.room_for_key if wide else 0
    content = (_as_row if wide else _as_card)(face, width - 14 - beside, height, zoom)
    if face.progress is not None:
        share = min(1.0, face.progress)
        bar = ft.ProgressBar(share, color=INK, bgcolor="#80FFFFFF", bar_height=5 * zoom, border_radius=4)
        content.expand = True
        content = ft.Column([content, bar], spacing=1, horizontal_alignment=STRETCH)
    body = slab(
        content,
        theme.FADED if face.out else face.look.colour,
        face.active,
        padding=ft.Padding(7, 4, 7 + beside + 3 * wide, 4 if face.progress is None else 6),
        width=width,
        height=height,
    )
    return tappable(face.words, face.on, body) if face.on else spoken(face.words, body)


def _as_row(face: Face, width: float, height: float, zoom: float) -> ft.Control:
    lines: list[ft.Control] = [_name(face, zoom)]
    if face.badges:
        lines.append(Badges(face.badges, zoom))
    spare = height / here().text_scale  # a tall tile gives its drawing and number more than their usual share
    size = min(height * 0.6, max(width * 0.14, spare * 0.45))
    number = Number(face.number, face.posts, face.out, size, width * 0.36)
    if face.caption:
        caption = _caption(face, 12 * zoom)
        if height > 84 * zoom or not face.badges:
            lines.append(caption)
        else:
            lines[0] = ft.Row([ft.Container(lines[0], expand=True, expand_loose=True), caption], spacing=6)
    drawing = art(face.look.drawing, min(height - 18, max(width * 0.16, spare * 0.55)))
    return ft.Row([drawing, ft.Column(lines, spacing=1, alignment=CENTRE, expand=True), number], spacing=6)


def _as_card(face: Face, width: float, height: float, zoom: float) -> ft.Control:
    scale = here().text_scale
    roomy = height / scale > 100 * zoom
    head = (36 if roomy else 28) * zoom
    top = ft.Row(
        [
            art(face.look.drawing, head),
            ft.Container(_name(face, zoom), alignment=ft.Alignment.CENTER_LEFT, expand=True),
        ],
        spacing=4,
    )
    below: list[ft.Control] = [_caption(face, 14 * zoom)] if face.caption else []
    room = height - head - 18 * zoom * scale * len(below) - 16
    if face.posts:
        # The posts need the width, so the badges go beside the name or, given room, under the posts.
        spare = face.room_for_key
        if roomy:
            below.append(ft.Container(Badges(face.badges, zoom), height=20 * zoom * scale))
        else:
            top.controls += [art(badge.picture, 22 * zoom) for badge in face.badges]
        number = Number(
            face.number,
            face.posts,
            face.out,
            min(max(room - 20 * zoom * roomy, 34), 64 * zoom),
            width - spare,
        )
        middle: ft.Control = ft.Container(
            number, alignment=ft.Alignment.CENTER, expand=True, padding=ft.Padding(0, 0, spare, 0)
        )
    else:
        number = Number(
            face.number, face.posts, face.out, max(24, min(room * 0.88, 64 * zoom)), width - 74 * zoom * scale
        )
        badges = ft.Column(
            [Pill(badge, zoom) for badge in face.badges],
            spacing=2,
            tight=True,
            horizontal_alignment=ft.CrossAxisAlignment.END,
        )
        middle = ft.Row(
            [ft.Container(number, alignment=ft.Alignment.CENTER, expand=True), badges], spacing=0, expand=True
        )
    return ft.Column([top, middle, *below], spacing=0)


def _name(face: Face, zoom: float) -> ft.Control:
    """Whoever is to play has theirs light on dark, which shows from across the table."""
    name = text(face.look.name, 17 * zoom, bold=True, colour=theme.CREAM if face.active else INK, lines=1)
    return _on_a_label(name, INK) if face.active else name


def _caption(face: Face, size: float) -> ft.Control:
    words = text(face.caption, size, bold=face.warns, colour=theme.CREAM if face.warns else INK, lines=1)
    return _on_a_label(words, theme.ALARM) if face.warns else words


def _on_a_label(words: ft.Control, fill: str) -> ft.Control:
    return ft.Container(
        words,
        bgcolor=fill,
        border_radius=30,
        padding=ft.Padding(7, 0, 7, 0),
        clip_behavior=ft.ClipBehavior.NONE,
    )


@piece
def Number(number: int, posts: int, out: bool, size: float, room: float) -> ft.Control:
    if not posts:
        return numeral(number, size, INK, room)
    if out:
        return text("Out", size * 0.6, bold=True, colour=INK, lines=1)
    size = min(size, room / 2.7)
    count = numeral(number, size, INK, room - size * 0.7)
    if posts > 5 or (posts + 1.2) * size * 0.62 > room:
        return ft.Row([count, art("post", size, size * 0.6)], spacing=2, tight=True)
    drawn = [art("post" if post < number else "post-lost", size, size * 0.6) for post in range(posts)]
    return ft.Row([count, *drawn], spacing=1, tight=True)


@piece
def Badges(badges: tuple[Badge, ...], zoom: float) -> ft.Control:
    return ft.Row([Pill(badge, zoom) for badge in badges], spacing=3, scroll=ft.ScrollMode.HIDDEN)


@piece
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
