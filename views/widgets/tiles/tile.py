"""A player's tile, laid out for whatever shape it is given."""

import flet as ft

from views.shell import theme
from views.shell.drawing.surface import viewport
from views.shell.theme import INK
from views.widgets.basics.art import art
from views.widgets.basics.measure import width_of
from views.widgets.basics.memo import memo_component
from views.widgets.basics.metrics import CENTRE, STRETCH, TOUCH
from views.widgets.basics.slab import slab
from views.widgets.basics.tappable import tappable
from views.widgets.basics.text import spoken
from views.widgets.buttons.button import Button
from views.widgets.tiles.counter import Counter, counter_tile
from views.widgets.tiles.data import Badge, TileData
from views.widgets.tiles.parts import Badges, Number, Pill, captions, face, medal, name, pill_width

LOW = 74  # a tile under this height has no room for a line above its button
LEAST_NAME = 70
LEAST_NUMBER = 38  # captions are dropped rather than leave the number less height than this


@memo_component
def Tile(data: TileData, width: float, height: float) -> ft.Control:
    if data.steps and (counter := Counter.fitting(width, height)):
        return counter_tile(data, data.steps, counter)
    wide = width / height > 2.45 and width > 230 and not (data.tokens and height > 100 and width < 460)
    # The corner button's action changes with every move, so it is kept out of the memoised body.
    layers = [
        Body(data._replace(corner=None, steps=None), width, height, wide, TOUCH + 3 if data.corner else 0)
    ]
    if corner := data.corner:
        button = Button(corner.label, corner.on, name=corner.name, width=TOUCH, fill=theme.CREAM, size=20)
        layers.append(
            ft.Row(
                [button],
                visible=not corner.hidden,
                right=5,
                bottom=(height - TOUCH) / 2 if _button_at_the_side(wide, width, height) else 4,
                height=TOUCH,
                vertical_alignment=STRETCH,
            )
        )
    return ft.Stack(layers, width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)


@memo_component
def Body(data: TileData, width: float, height: float, wide: bool, for_button: float) -> ft.Control:
    beside = for_button if _button_at_the_side(wide, width, height) else 0
    # Picking a target changes every tile at once, so `target` and `on` are kept out of the memoised part.
    layers = [Contents(data._replace(target=None, on=None), width, height, wide, for_button, beside)]
    if data.target:
        mark = art("target", min(height - 14, max(TOUCH, width * 0.22)))
        layers.append(ft.Container(mark, right=-beside, bottom=0, top=0 if beside else None))
    body = slab(
        ft.Stack(layers, fit=ft.StackFit.EXPAND, clip_behavior=ft.ClipBehavior.NONE),
        theme.FADED if data.out else data.look.colour,
        data.active,
        padding=ft.Padding(7, 4, 7 + beside + 3 * wide, 6 if _has_bar(data, height) else 4),
        width=width,
        height=height,
        opacity=0.4 if data.target is False and not data.active else 1,
    )
    return tappable(data.words, data.on, body) if data.on else spoken(data.words, body)


@memo_component
def Contents(
    data: TileData, width: float, height: float, wide: bool, for_button: float, beside: float
) -> ft.Control:
    scale = viewport().text_scale
    zoom = max(0.9, min(width / 320, height / 64 / scale) if wide else min(width / 168, height / 105 / scale))
    inside = width - 14 - beside
    if wide:
        content = _as_row(data, inside, height, zoom)
    elif data.tokens:
        content = _with_tokens(data, inside, height, zoom, for_button - beside)
    else:
        content = _as_card(data, inside, height, zoom)
    if not _has_bar(data, height):
        return content
    share = min(1.0, data.progress or 0)
    bar = ft.ProgressBar(share, color=INK, bgcolor="#80FFFFFF", bar_height=5 * zoom, border_radius=4)
    content.expand = True
    return ft.Column([content, bar], spacing=1, horizontal_alignment=STRETCH)


def _has_bar(data: TileData, height: float) -> bool:
    return data.progress is not None and height > 56


def _button_at_the_side(wide: bool, width: float, height: float) -> bool:
    """Whether the tile's button goes at the side, and not in the corner under the name."""
    return wide or (height < LOW and width > 140)


def _number(data: TileData, size: float, room: float) -> ft.Control:
    if data.tokens and data.emblem:
        return art(data.emblem.picture, min(size * 1.15, room))
    return Number(data.number, data.tokens, data.out, data.leads, data.turned, size, room)


def _present(*badges: Badge | None) -> tuple[Badge, ...]:
    return tuple(badge for badge in badges if badge)


def _as_row(data: TileData, width: float, height: float, zoom: float) -> ft.Control:
    spare = height / viewport().text_scale  # in a tall tile, this enlarges the drawing and the number
    drawing = min(height - 18, max(width * 0.14, spare * 0.5))
    size = min(height * 0.6, max(width * 0.14, spare * 0.45))
    end = [_number(data, size, width * 0.36)]
    taken = drawing + 12 + (width * 0.36 if data.tokens else size * (0.3 + 0.62 * len(str(data.number))))
    pictured = min(height - 16, width * 0.15)
    if data.emblem and not data.tokens:
        end.insert(0, art(data.emblem.picture, pictured))
    if data.place:
        end.insert(0, medal(data.place, pictured * 0.8))
    room = width - taken - (pictured + 6) * (len(end) - 1)
    lines = [name(data, 17 * zoom)]
    badges = _present(data.latest, data.feature, *data.badges)
    if data.feature and spare > 88 * zoom:
        lines.append(Badges((data.feature,), zoom * (1.5 if spare > 96 * zoom else 1.2), room))
        badges = _present(data.latest, *data.badges)
    if badges:
        lines.append(Badges(badges, zoom, room))
    below = captions(data, 12 * zoom, room - 80 * zoom)
    left = room - width_of(data.warning or data.caption, 12 * zoom) - 20
    crowds_the_name = viewport().large_text and left < LEAST_NAME
    if spare > 22 * zoom * (len(lines) + 1) + 18 or not badges or crowds_the_name:
        lines += below
    elif below:
        first = ft.Container(name(data, 17 * zoom, left), expand=True, expand_loose=True)
        lines[0] = ft.Row([first, *below], spacing=6)
    middle = ft.Column(lines, spacing=1, alignment=CENTRE, expand=True)
    return ft.Row([face(data, drawing), middle, *end], spacing=6)


def _head(data: TileData, size: float, zoom: float, room: float | None = None) -> ft.Row:
    words = ft.Container(name(data, 17 * zoom, room), alignment=ft.Alignment.CENTER_LEFT, expand=True)
    return ft.Row([face(data, size), words, *([medal(data.place, size)] if data.place else [])], spacing=4)


def _head_size(height: float, zoom: float) -> float:
    if height < 56:
        return 20 * zoom
    return (36 if height / viewport().text_scale > 108 * zoom else 26 if height < LOW else 28) * zoom


def _with_tokens(data: TileData, width: float, height: float, zoom: float, spare: float) -> ft.Control:
    """The tokens need the width, so the badges go beside the name or, given room, under them."""
    head, roomy = _head_size(height, zoom), height / viewport().text_scale > 108 * zoom
    top, below = _head(data, head, zoom, width - head - 4), []
    if roomy:
        badges = Badges(data.badges, zoom, width - spare)
        below.append(ft.Container(badges, height=20 * zoom * viewport().text_scale))
    elif width > 115:
        top.controls += [art(badge.picture, 22 * zoom) for badge in data.badges[: 1 + (width > 140)]]
    elif data.badges:  # pinned on the corner, as there is no room beside the name
        pinned = ft.Container(art(data.badges[0].picture, 24), right=-10, top=-8)
        top = ft.Row([ft.Stack([top, pinned], expand=True, clip_behavior=ft.ClipBehavior.NONE)])
    size = min(max((height - head - 10 - 22 * zoom * roomy) / 1.15, min(24, height - 32)), 64 * zoom)
    middle = ft.Container(
        _number(data, size, width - spare),
        alignment=ft.Alignment.CENTER,
        expand=True,
        padding=ft.Padding(0, 0, spare, 0),
    )
    return ft.Column([top, middle, *below], spacing=0)


def _as_card(data: TileData, width: float, height: float, zoom: float) -> ft.Control:
    if data.feature or data.emblem or (len(data.badges) > 2 and not data.place):
        return _as_full_card(data, width, height, max(0.9, min(zoom, height / 140)))
    line, head = 19 * zoom * viewport().text_scale, _head_size(height, zoom)
    room = height - head - 16
    both = room - 2 * line > 72 * zoom  # two captions only if the number keeps its full size
    spare = width - (pill_width(data.latest, zoom) + 2 if data.latest else 0)
    words = captions(data, 14 * zoom, spare, both) if room - line >= LEAST_NUMBER or data.warning else []
    badges = data.badges if words else _present(data.latest, *data.badges)[:2]
    if any(pill_width(badge, zoom) > width * 0.5 for badge in badges):
        badges = tuple(badge._replace(label="") if badge in data.badges else badge for badge in badges)
    beside = max((pill_width(badge, zoom) for badge in badges), default=0)
    pills = ft.Column(
        [Pill(badge, zoom) for badge in badges],
        spacing=2,
        tight=True,
        horizontal_alignment=ft.CrossAxisAlignment.END,
    )
    if data.latest and words:
        words[-1] = ft.Row([ft.Container(words[-1], expand=True), Pill(data.latest, zoom)], spacing=2)
    middle = _middle(data, room - line * len(words), width - beside, zoom, [pills])
    return ft.Column([_head(data, head, zoom), middle, *words], spacing=0)


def _as_full_card(data: TileData, width: float, height: float, zoom: float) -> ft.Control:
    """The layout for a tile with a feature, an emblem or many badges. The badges get their own line."""
    line, head = 21 * zoom * viewport().text_scale, _head_size(height, zoom)
    top, badges, broad = _head(data, head, zoom), _present(data.feature, *data.badges), width > 230 * zoom
    room = height - head - 16 - line
    if room < LEAST_NUMBER + line * (bool(data.warning) and not broad) and width > 140:
        return _as_low_card(data, width, height, zoom, top)
    end: list[ft.Control] = []
    below: list[ft.Control] = []
    beside = 0.0
    if broad:
        top.controls += captions(data, 13 * zoom, width * 0.45)
    elif room > LEAST_NUMBER + (0 if data.warning else line):
        below += captions(data, 13 * zoom, width)
    if data.feature and broad:
        end, beside, badges = (
            [Pill(data.feature, zoom * 1.3)],
            pill_width(data.feature, zoom * 1.3),
            data.badges,
        )
    elif data.feature and room > (len(below) + 2.8) * line:
        below, badges = [Badges((data.feature,), zoom * 1.1, width), *below], data.badges
    room -= line * len(below)
    if data.emblem:
        size = max(28, min(width * (0.22 if broad else 0.38), room))
        end, beside = [*end, art(data.emblem.picture, size)], beside + size
    middle = _middle(data, room, width - beside, zoom * 1.2, end)
    return ft.Column([top, middle, Badges(badges, zoom, width), *below], spacing=1)


def _as_low_card(data: TileData, width: float, height: float, zoom: float, top: ft.Row) -> ft.Control:
    """The layout for a full card that is short of height: the number moves up beside the name."""
    top.controls.append(_number(data, min(40, height * 0.4), width * 0.42))
    emblem = [art(data.emblem.picture, min(40, height * 0.4))] if data.emblem else []
    lines = [Badges(_present(data.feature, *data.badges), zoom, width - 42 * len(emblem))]
    if data.warning and height > 96:
        lines += captions(data, 12, 0)
    below = ft.Row([*emblem, ft.Column(lines, spacing=1, expand=True, tight=True)], spacing=2)
    return ft.Column([top, below], spacing=0, alignment=CENTRE)


def _middle(data: TileData, height: float, width: float, zoom: float, end: list[ft.Control]) -> ft.Control:
    number = _number(data, max(22, min(height * 0.84, 64 * zoom)), width)
    return ft.Row(
        [ft.Container(number, alignment=ft.Alignment.CENTER, expand=True), *end], spacing=0, expand=True
    )
