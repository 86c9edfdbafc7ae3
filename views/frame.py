"""What surrounds every screen: the open sheet, messages, and the warning that something isn't saved."""

import logging

import flet as ft

from views import theme
from views.phone import BANNER_HEIGHT, SHEET_WIDTH, Phone, Signal
from views.screen import Do, Sheet
from views.widgets.deck import deck
from views.widgets.kit import GAP, MIDDLE, STRETCH, IconKey, Key, heading, keys, piece, text

log = logging.getLogger(__name__)

SHEET_PADDING = ft.Padding(10, 6, 10, 10)
RULER_SIZE = 100


@ft.component
def App(phone: Phone, signal: Signal) -> ft.Control:
    mode = ft.ThemeMode(phone.settings.theme)
    if phone.page.theme_mode != mode:
        phone.page.theme_mode = mode
    return ft.SafeArea(key=f"mount-{signal.mounts}", expand=True, content=_layers(phone))


def _layers(phone: Phone) -> ft.Control:
    phone.space_bar = None
    try:
        phone.screen.refresh()
        phone.sheets = [sheet for sheet in phone.sheets if not sheet.is_stale()]
        screen = None if _covered(phone) else phone.screen.draw()
        if _covered(phone):  # drawing the screen can open a sheet
            screen = None
        if phone.sheets:
            phone.space_bar = None
        sheet = _sheet(phone, phone.sheets[-1]) if phone.sheets else None
    except Exception:
        # An exception that reached Flet would freeze this page for good, even across a reload.
        log.exception("A screen could not be drawn")
        phone.sheets, sheet = [], None
        screen = ft.Column(
            [
                heading("This screen can't be shown"),
                text("Your games are safe."),
                keys(Key("Home", Do(phone.go, "/"))),
            ]
        )
    visit, lingers = id(phone.screen), bool(phone.sheets and phone.sheets[-1].lingers)
    tabbed_out = phone.uses_tab and bool(sheet)  # or Tab would reach the keys beneath the sheet
    layers = [
        Ruler(phone),
        ft.Semantics(
            key=f"screen-{visit}-{tabbed_out}",  # Flutter must build it anew to see that it is disabled
            exclude_semantics=bool(sheet),
            disabled=tabbed_out,
            content=deck("screen", screen),
        ),
        deck("sheet", sheet if lingers else None, key=f"lingering-{visit}"),
    ]
    if sheet and not lingers:
        layers.append(sheet)
    if phone.message:
        layers.append(_message(phone))
    stack = ft.Stack(layers, key="layers", fit=ft.StackFit.EXPAND, expand=True)
    return ft.Column([_not_saved(phone), stack] if phone.live.not_saved else [stack], spacing=0)


@piece
def Ruler(phone: Phone) -> ft.Control:
    """Flet doesn't say how much the device enlarges text, so a hidden line of it is measured."""

    def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        scale = max(1.0, round(event.height / RULER_SIZE, 1))
        if scale != phone.text_scale:
            phone.text_scale = scale
            phone.remount()

    line = ft.Text(" ", size=RULER_SIZE, style=ft.TextStyle(height=1), on_size_change=measured)
    return ft.Semantics(exclude_semantics=True, content=ft.Column([line], scroll=ft.ScrollMode.HIDDEN))


def _covered(phone: Phone) -> bool:
    return bool(phone.sheets) and phone.sheets[-1].long and phone.small


def _sheet(phone: Phone, sheet: Sheet) -> ft.Control:
    body = ft.Column(sheet.draw(), spacing=GAP, horizontal_alignment=STRETCH)
    content: ft.Control = ft.Container(body, padding=ft.Padding(0, 0, 0, 4))
    if sheet.long:
        content = ft.Column([content], scroll=ft.ScrollMode.AUTO, expand=True)
    close = IconKey(ft.Icons.CLOSE_ROUNDED, "Close", Do(phone.dismiss))
    top = ft.Row([heading(sheet.title, expand=True), close])
    column = ft.Column([top, content, *sheet.footer()], spacing=4, horizontal_alignment=STRETCH)
    key = None if sheet.lingers else f"sheet-{id(sheet)}"
    if _covered(phone):
        return ft.Container(column, padding=SHEET_PADDING, key=key)
    panel = ft.Container(
        column,
        width=min(phone.width, SHEET_WIDTH),
        bgcolor=theme.PAGE,
        padding=SHEET_PADDING,
        border_radius=ft.BorderRadius(24, 24, 0, 0),
        clip_behavior=ft.ClipBehavior.NONE,
    )
    # A short sheet sits by the thumb and scrolls whole if it must. A long one keeps its title and footer.
    placed = ft.Column(
        [
            ft.GestureDetector(
                panel, on_tap=lambda: None, exclude_from_semantics=True, expand=sheet.long or None
            )
        ],
        alignment=ft.MainAxisAlignment.END,
        horizontal_alignment=MIDDLE,
        scroll=None if sheet.long else ft.ScrollMode.AUTO,
    )
    return ft.GestureDetector(
        ft.Container(placed, bgcolor="#99140D08", padding=ft.Padding(0, 8, 0, 0)),
        on_tap=lambda: phone.tap(phone.dismiss),
        exclude_from_semantics=True,
        key=key,
    )


def _message(phone: Phone) -> ft.Control:
    bubble = ft.Container(
        text(phone.message, 16, bold=True, colour=theme.INK, centre=True),
        bgcolor=theme.CREAM,
        border=ft.Border.all(3, theme.ORANGE),
        shadow=ft.BoxShadow(spread_radius=2, color=theme.RIM),
        border_radius=16,
        padding=12,
    )
    spoken = ft.Semantics(live_region=True, container=True, content=bubble)
    return ft.TransparentPointer(
        ft.Container(spoken, alignment=ft.Alignment.TOP_CENTER, padding=10), key="message"
    )


def _not_saved(phone: Phone) -> ft.Control:
    from views.widgets.files import save_backup

    words = text(f"Not saved: {phone.live.not_saved}", 14, bold=True, colour=theme.INK, lines=2)
    actions = [Key("Try again", Do(phone.live.save), size=15)]
    if not phone.guest:
        actions.append(Key("Save a backup", Do(save_backup, phone), size=15))
    return ft.Container(
        ft.Column(
            [ft.Semantics(live_region=True, container=True, content=words), keys(*actions, height=44)],
            spacing=0,
            alignment=ft.MainAxisAlignment.SPACE_AROUND,
        ),
        key="not-saved",
        height=BANNER_HEIGHT * phone.text_scale,
        bgcolor=theme.ROSE,
        padding=ft.Padding(10, 0, 10, 4),
    )
