"""Text, drawings and the chunky keys that everything is made of."""

import asyncio
import math
import re
from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, cast

import flet as ft

from views import theme
from views.phone import here
from views.screen import Do

P = ParamSpec("P")

GAP = 7
TOUCH = 44
BODY_SIZE = 15
LARGEST_SPRITE = 96  # up to this size a drawing is shown from its bitmap; see tools/make_sprites.py
SPRITE_HEIGHTS = (40, 96, 224)  # several, since Flutter shrinks a bitmap coarsely
LARGE_TEXT = 1.3
CENTRE = ft.MainAxisAlignment.CENTER
STRETCH = ft.CrossAxisAlignment.STRETCH
MIDDLE = ft.CrossAxisAlignment.CENTER

# A mark after each such word keeps the score that follows a name from jumping in front of it.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*")

# Drawn over a piece rather than around it, so that the rim takes taps too and never shifts what is inside.
_PLAIN_RIM, _BRIGHT_RIM, _CHOSEN_RIM = (
    ft.BoxDecoration(border=ft.Border.all(width, colour), border_radius=14)
    for width, colour in ((2, theme.EDGE), (2, theme.RIM), (4, theme.TEXT))
)
_PROSE, _LABEL = (ft.TextStyle(height=height, letter_spacing=0) for height in (1.3, 1.15))
_KEY_PADDING = ft.Padding(4, 0, 4, 0)
_PLAIN_LIP = ft.BoxShadow(offset=ft.Offset(0, 2), color=theme.EDGE)
_BRIGHT_LIP = ft.BoxShadow(offset=ft.Offset(0, 3), color=theme.RIM)


def piece(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """A component that is drawn again only when its arguments change, so they must be plain values."""
    return cast(Callable[P, ft.Control], ft.memo(ft.component(draw)))


def _enlarged(size: float) -> float:
    """Body text grows as the device asks. Larger text grows only until it is as large as that."""
    scale = here().text_scale
    return max(size, min(size, BODY_SIZE) * scale)


def text(
    words: object,
    size: float = 16,
    *,
    bold: bool = False,
    colour: str = theme.TEXT,
    lines: int | None = None,
    centre: bool = False,
    expand: bool = False,
) -> ft.Text:
    return ft.Text(
        _RIGHT_TO_LEFT.sub("\\g<0>\u200e", str(words)),
        size=_enlarged(size) / here().text_scale,
        color=colour,
        weight=ft.FontWeight.W_900 if bold else ft.FontWeight.W_600,
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS if lines else ft.TextOverflow.CLIP,
        text_align=ft.TextAlign.CENTER if centre else ft.TextAlign.START,
        style=_PROSE if lines is None else _LABEL,
        expand=expand or None,
    )


def numeral(number: object, size: float, colour: str = theme.TEXT, room: float = math.inf) -> ft.Control:
    """Digits, which shrink to fit their room rather than lose one."""
    digits = text(number, size, bold=True, colour=colour, lines=1, centre=True)
    digits.size = min(_enlarged(size), room / (0.62 * max(1, len(str(number))))) / here().text_scale
    return digits


def quiet(words: object, size: float = 14, centre: bool = False) -> ft.Control:
    return text(words, size, colour=theme.QUIET, centre=centre)


def heading(words: str, size: float = 20, expand: bool = False) -> ft.Control:
    return ft.Semantics(
        header=True, container=True, content=text(words, size, bold=True, lines=2), expand=expand or None
    )


def art(name: str, size: float, width: float | None = None) -> ft.Control:
    image = ft.Image(f"art/{name}.svg", height=size, width=width or size, exclude_from_semantics=True)
    if size <= LARGEST_SPRITE:
        pixels = size * (here().page.media.device_pixel_ratio or 1)
        height = next((height for height in SPRITE_HEIGHTS if height >= pixels), SPRITE_HEIGHTS[-1])
        image.src = f"art/small/{name}-{height}.png"
    return image


def avatar(look: theme.Look, size: float) -> ft.Control:
    return ft.Container(
        art(look.drawing, size * 0.84), bgcolor=look.colour, border_radius=size, padding=size * 0.08
    )


def spoken(words: str, content: ft.Control, *, announce: bool = False, expand: bool = False) -> ft.Control:
    """What a screen reader says in place of all that is inside."""
    return ft.Semantics(
        label=words,
        container=True,
        exclude_semantics=True,
        live_region=announce,
        content=content,
        expand=expand or None,
    )


def slab(content: ft.Control, fill: str | None = None, chosen: bool = False, **more: Any) -> ft.Container:
    """A raised piece of the toy."""
    more.setdefault("clip_behavior", ft.ClipBehavior.NONE)  # Flet clips whatever is rounded, at a cost
    return ft.Container(
        content,
        bgcolor=fill or theme.CARD,
        foreground_decoration=_CHOSEN_RIM if chosen else _BRIGHT_RIM if fill else _PLAIN_RIM,
        shadow=_BRIGHT_LIP if fill else _PLAIN_LIP,
        border_radius=14,
        **more,
    )


def card(*controls: ft.Control, spacing: float = 6) -> ft.Control:
    return slab(ft.Column(list(controls), spacing=spacing, horizontal_alignment=STRETCH), padding=12)


def tappable(name: str, on: Do | None, face: ft.Container, **state: Any) -> ft.Control:
    """Make a container a button, for fingers, the Tab key and screen readers."""
    # Inside the container, so that the name joins the node that takes the tap instead of making a second.
    face.content = ft.Semantics(
        label=name, button=True, exclude_semantics=True, content=face.content, **state
    )
    if on:
        face.ink = here().uses_tab  # ink takes the focus, but costs several frames at every tap
        face.on_click = lambda: here().tap(on)
    else:
        face.content.container = face.content.disabled = True
    return face


@piece
def Key(
    label: str,
    on: Do | None,
    *,
    picture: str | ft.IconData | None = None,
    picture_size: float = 28,
    note: str = "",
    fill: str | None = None,
    size: float = 17,
    name: str = "",
    chosen: bool | None = None,
    stacked: bool = False,
    share: int = 1,
    width: float | None = None,
    picks_files: bool = False,
) -> ft.Control:
    """A button for a row of `keys`, of which it takes `share` parts. With nothing to do it is greyed out."""
    fill = fill or (theme.ORANGE if chosen else None)
    ink = theme.INK if fill else theme.TEXT
    words: list[ft.Control] = []
    if label.lstrip("+–").isdecimal():
        words.append(numeral(label, max(size, 20), ink))
    elif label:
        words.append(text(label, size, bold=True, colour=ink, lines=1 if stacked or note else 2, centre=True))
    if note:
        words.append(text(note, 12, colour=theme.INK if fill else theme.QUIET, lines=1, centre=True))
    parts: list[ft.Control] = []
    if len(label) > 5 and not stacked and here().text_scale >= LARGE_TEXT:
        picture = None  # the words need the room
    if isinstance(picture, str):
        parts.append(art(picture, picture_size))
    elif picture is not None:
        parts.append(ft.Icon(picture, size=min(picture_size, 24), color=ink))
    content: ft.Control
    if len(parts + words) == 1:
        content = (parts + words)[0]
    elif stacked or not parts:
        content = ft.Column(parts + words, spacing=0, alignment=CENTRE, horizontal_alignment=MIDDLE)
    else:
        beside = ft.Column(
            words, spacing=0, tight=True, horizontal_alignment=MIDDLE, expand=True, expand_loose=True
        )
        content = ft.Row([*parts, beside], spacing=5, alignment=CENTRE)
    face = slab(
        content,
        fill,
        bool(chosen),
        alignment=ft.Alignment.CENTER,
        padding=_KEY_PADDING if len(label + note) > 8 else None,
        opacity=1 if on else 0.45,
    )
    if picks_files:
        face.action = here().device.pick_files()
    name = name or ", ".join(part for part in (label, note) if part)
    face.width, face.expand = width, None if width else share
    return tappable(name, on, face, selected=chosen)


@piece
def IconKey(icon: ft.IconData, name: str, on: Do | None) -> ft.Control:
    face = ft.Container(
        ft.Icon(icon, size=26, color=theme.TEXT),
        width=TOUCH,
        height=TOUCH,
        border_radius=TOUCH,
        opacity=1 if on else 0.3,
    )
    return tappable(name, on, face)


def keys(*controls: ft.Control, height: float = 48, wraps: bool = True) -> ft.Control:
    """A row of keys. Under enlarged text it grows, and if it `wraps`, breaks into rows of two."""
    scale = here().text_scale if wraps else 1
    height = round(height * (1 + (scale - 1) * 0.8))
    if scale < LARGE_TEXT or len(controls) <= 2:
        return ft.Row(list(controls), spacing=GAP, height=height, vertical_alignment=STRETCH)
    pairs = [controls[start : start + 2] for start in range(0, len(controls), 2)]
    rows: list[ft.Control] = [
        ft.Row(list(pair), spacing=GAP, height=height, vertical_alignment=STRETCH) for pair in pairs
    ]
    return ft.Column(rows, spacing=GAP, height=len(rows) * (height + GAP) - GAP)


def grid(
    controls: Sequence[ft.Control], across: int, height: float = 48, wraps: bool = True
) -> list[ft.Control]:
    filled = [*controls, *(ft.Container(expand=1) for _ in range(-len(controls) % across))]
    return [
        keys(*filled[at : at + across], height=height, wraps=wraps) for at in range(0, len(filled), across)
    ]


def height_of(rows: Sequence[ft.Control]) -> float:
    return sum(cast(ft.LayoutControl, row).height or 0 for row in rows) + GAP * max(0, len(rows) - 1)


@piece
def Toggle(label: str, is_on: bool, on: Do, note: str = "") -> ft.Control:
    icon = ft.Icons.CHECK_BOX_ROUNDED if is_on else ft.Icons.CHECK_BOX_OUTLINE_BLANK_ROUNDED
    words: list[ft.Control] = [text(label, 16, bold=True), *([quiet(note, 13)] if note else [])]
    row = ft.Row([ft.Column(words, spacing=0, expand=True), ft.Icon(icon, size=30, color=ft.Colors.PRIMARY)])
    face = slab(row, padding=ft.Padding(12, 9, 10, 9))
    return tappable(f"{label}. {note}" if note else label, on, face, toggled=is_on)


@ft.component
def Pop(content: ft.Control, spin: float = 0, rest: float = 0) -> ft.Control:
    """Springs into place when it first appears. Give it a new key to make it spring again."""
    landed, set_landed = ft.use_state(here().calm)

    async def land() -> None:
        await asyncio.sleep(0.05)  # the device must draw the start before it can move from there
        set_landed(True)

    ft.use_effect(land, [])
    spring = None if here().calm else ft.Animation(280, ft.AnimationCurve.EASE_OUT_BACK)
    return ft.Container(
        content,
        scale=1 if landed else 0.55,
        rotate=rest if landed else rest + spin,
        animate_scale=spring,
        animate_rotation=spring,
    )


def pop(key: object, content: ft.Control, spin: float = 0, rest: float = 0) -> ft.Control:
    return cast(ft.Control, cast(Any, Pop)(content, spin, rest, key=f"pop-{key}"))


def reminder(words: str, height: float = 32) -> ft.Control:
    """A line or two of small print among the controls."""
    line = text(words, 13, colour=theme.QUIET, lines=3 if here().text_scale >= LARGE_TEXT else 2, centre=True)
    return ft.Container(line, height=height * here().text_scale ** 1.5, alignment=ft.Alignment.CENTER)
