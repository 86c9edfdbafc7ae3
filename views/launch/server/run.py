"""Serves the app from this computer, to its own browser or to the home network."""

import logging
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.game import Refused
from companion.words import Language, phrase
from storage.files.disk import cause
from storage.folder import Folder
from storage.library import Library
from views.app import Main
from views.launch.failure import Failure
from views.launch.flet_client.lost_taps import OnLostTap
from views.launch.flet_client.short_cuts import use_short_cuts
from views.launch.server import addresses
from views.launch.server.asgi import listen, run
from views.launch.server.keys import Keys, Role
from views.launch.server.sockets import Sockets
from views.launch.server.terminal import print_code
from views.shell.platform import Platform


class Served(Platform):
    has_our_page = True

    def __init__(self, url: str, keys: Keys | None, share: bool) -> None:
        super().__init__()
        self.url = url
        self.keys = keys
        self.share = share
        self.on_renewal: Callable[[], None] = lambda: None

    def link(self, role: Role) -> str:
        return f"{self.url}?key={self.keys.of(role)}" if self.keys else self.url

    def guest_link(self) -> str | None:
        return self.link("guest") if self.share else None

    def renew_guest_link(self) -> None:
        if self.keys:
            try:
                self.keys.renew_guests()
            except OSError as error:
                raise Refused(
                    phrase("The new link couldn't be saved ({why}), so the old one stands.", why=cause(error))
                ) from None
            self.on_renewal()


def serve(folder: Folder, host: str | None, port: int, share: bool, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING)
    others = addresses.private_addresses()[1:] if share and not host else []
    host = host or (addresses.home_network_address() if share else "127.0.0.1")
    if host is None:
        raise Failure("this computer isn't on a home network; join one, or name its address with --host")
    listener = listen(host, port)
    address, port = listener.getsockname()[:2]
    try:
        keys = Keys(folder, with_guests=share) if share or not addresses.is_loopback(address) else None
    except OSError as error:
        raise Failure(f"can't keep the links' keys in {folder.path}: {cause(error)}") from None
    shown = (
        (addresses.home_network_address() or "127.0.0.1") if addresses.is_every_interface(address) else host
    )
    served = Served(f"http://{f'[{shown}]' if ':' in shown else shown}:{port}/", keys, share)
    library = Library(folder)
    library.summaries()
    for problem in library.problems:
        print(problem, file=sys.stderr)
    use_short_cuts()
    sockets = Sockets(partial(_welcome, Main(library, served)))
    served.on_renewal = sockets.turn_away_guests
    _announce(served, others)
    if open_browser:
        # A text-mode browser would otherwise hold the server up until it is closed.
        threading.Thread(target=webbrowser.open, args=(served.link("host"),), daemon=True).start()
    run(listener, sockets, addresses.own_names(host, address), keys)


async def _welcome(main: Main, page: ft.Page, guest: bool, language: Language) -> OnLostTap:
    return (await main.open(page, guest, language)).lost_tap


def _announce(served: Served, other_addresses: Sequence[str]) -> None:
    print(f"Host: {served.link('host')}" if served.keys else f"Cats & Rats is at {served.url}")
    if link := served.guest_link():
        print(f"Guests: {link}")
        print_code(link)
    if other_addresses:
        print(f"If phones can't reach it, start again with --host and one of: {', '.join(other_addresses)}")
    print("Press Ctrl+C to stop.", flush=True)
