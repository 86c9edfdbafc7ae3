"""Starts the app on a page, and passes on what the page reports."""

from collections.abc import Awaitable, Callable

import flet as ft

from storage.library import Library
from views import theme
from views.frame import App
from views.live import Live
from views.phone import Phone
from views.routes import screen_for
from views.screen import Screen, Sheet
from views.surroundings import Surroundings


def make_main(library: Library, surroundings: Surroundings | None = None) -> Callable[..., Awaitable[None]]:
    """What Flet calls for each phone. The server binds `guest` for those who came by the guests' link."""
    live = Live(library, surroundings or Surroundings())

    async def main(page: ft.Page, guest: bool = False) -> None:
        phone = page.data = Phone(page, live, guest, screen_for)
        _dress(page)
        _listen(phone)
        # Not awaited: Flet trips if a phone leaves while this function is still running.
        phone.device.start(_begin(phone))

    return main


async def _begin(phone: Phone) -> None:
    if phone.live.surroundings.guest_link():
        await phone.recall()
    phone.run(lambda: phone.show(phone.page.route or "/"))
    if phone.connected:
        phone.live.listeners.add(phone)
    phone.page.render(App, phone, phone.signal)
    phone.device_wants_calm = await phone.device.wants_calm()


def _dress(page: ft.Page) -> None:
    page.title = "Cats & Rats"
    page.padding = 0
    page.bgcolor = theme.PAGE
    page.theme = theme.theme(theme.LIGHT)
    page.dark_theme = theme.theme(theme.DARK)
    if not page.web:  # on the web, the client declares the font so that it is there for the first paint
        page.fonts = {"Nunito": "fonts/Nunito-600.ttf"}


def _listen(phone: Phone) -> None:
    page = phone.page

    def connected() -> None:
        phone.connected = True
        phone.device.renew_services()
        phone.live.listeners.add(phone)
        phone.follow(())
        if phone.screen.keeps_awake:
            phone.device.keep_awake(True)
        # After a reconnect, only a new tree of controls makes the screen follow taps again.
        phone.remount()

    def disconnected() -> None:
        phone.connected = False
        phone.live.listeners.discard(phone)

    def key_pressed(event: ft.KeyboardEvent) -> None:
        key = event.key.removeprefix("Numpad ")
        if key == "Tab" and not phone.uses_tab:
            phone.uses_tab = True
            phone.remount()
        elif key == "Escape":
            phone.tap(phone.dismiss)
        elif key in (" ", "Space") and phone.space_bar:
            phone.tap(phone.space_bar)
        elif phone.sheets:
            sheet = phone.sheets[-1]
            if type(sheet).on_key is not Sheet.on_key:  # else the keys are a name being typed
                phone.tap(lambda: sheet.on_key(key))
        elif type(phone.screen).on_key is not Screen.on_key:
            phone.tap(lambda: phone.screen.on_key(key, event.ctrl or event.meta, event.shift))

    async def back_pressed() -> None:
        """Android's own Back, which in the installed app doesn't go through the route."""
        leave = not phone.sheets and phone.route == "/"
        phone.run(phone.dismiss if phone.sheets else lambda: phone.go("/"))
        await page.views[0].confirm_pop(leave)

    page.on_connect = connected
    page.on_disconnect = disconnected
    page.on_close = phone.device.stop
    page.on_resize = phone.redraw
    page.on_media_change = phone.redraw
    page.on_keyboard_event = key_pressed
    page.on_route_change = lambda event: phone.run(lambda: phone.route_changed(event.route))
    if not page.web:
        page.views[0].can_pop = False
        page.views[0].on_confirm_pop = back_pressed
