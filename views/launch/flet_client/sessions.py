"""Flet's sessions on our own sockets. Its ready-made server can't tell a guest from the host."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import flet as ft
from flet.messaging.session import Session
from flet_web.fastapi import app_manager
from flet_web.fastapi.flet_app import FletApp
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

# How long a phone that has gone keeps its half-typed names and open panel. The game itself is saved.
SESSION_SECONDS = 1800
SESSIONS_KEPT = 8

OnLostTap = Callable[[object], None]
Welcome = Callable[[ft.Page], Awaitable[OnLostTap | None]]


async def start_housekeeping() -> None:
    await app_manager.start()


class Sessions:
    def __init__(self) -> None:
        self._sessions: WeakSet[Session] = WeakSet()

    async def serve(self, role: str, welcome: Welcome, scope: Scope, receive: Receive, send: Send) -> None:
        async def main(page: ft.Page) -> None:
            self._sessions.add(page.session)
            ignore_late_answers(page.session)
            if on_lost_tap := await welcome(page):
                report_lost_taps(page.session, on_lost_tap)

        flet = FletApp(asyncio.get_running_loop(), app_manager.executor, main, None, SESSION_SECONDS)
        await flet.handle(WebSocket(filed_by_role(scope, role), receive, send))

    async def forget_the_long_gone(self) -> None:
        """Flet keeps every departed phone's whole screen until it expires, however many there are."""
        gone = {session: session.expires_at for session in self._sessions if session.expires_at}
        for session in sorted(gone, key=gone.__getitem__)[:-SESSIONS_KEPT]:
            self._sessions.discard(session)
            await session.disconnect(0)


def filed_by_role(scope: Scope, role: str) -> Scope:
    """Flet files sessions under the socket's path, so this way a guest can never resume one of the host's."""
    return {**scope, "path": f"/{role}/ws"}


def ignore_late_answers(session: Session) -> None:
    """A phone may answer a question from before a reconnect, for which Flet would hang up on it."""
    deliver = session.handle_invoke_method_results

    def deliver_if_wanted(*answer: Any) -> None:
        with suppress(RuntimeError):
            deliver(*answer)

    vars(session)["handle_invoke_method_results"] = deliver_if_wanted


def report_lost_taps(session: Session, on_lost_tap: OnLostTap) -> None:
    """Flet drops a tap without a word if its button has gone by the time it arrives."""
    dispatch = session.dispatch_event

    async def dispatch_or_report(control_id: int, name: str, data: object) -> None:
        if name == "click" and not getattr(session.index.get(control_id), "on_click", None):
            on_lost_tap(data)
        else:
            await dispatch(control_id, name, data)

    vars(session)["dispatch_event"] = dispatch_or_report
