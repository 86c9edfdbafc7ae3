"""Flet's sessions on our own sockets. Its ready-made server can't tell a guest from the host."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import flet as ft
import msgpack  # type: ignore[import-untyped]
from flet.messaging.session import Session
from flet_web.fastapi import app_manager
from flet_web.fastapi.flet_app import FletApp
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from views.launch.flet_client.lost_taps import OnLostTap, report_lost_taps

# How long a disconnected phone's session, with its half-typed names and open panel, is kept.
SESSION_SECONDS = 1800
SESSIONS_KEPT = 8

Welcome = Callable[[ft.Page], Awaitable[OnLostTap | None]]


async def start_housekeeping() -> None:
    await app_manager.start()


class Sessions:
    def __init__(self) -> None:
        self._sessions: WeakSet[Session] = WeakSet()
        self._serving: dict[object, tuple[str, Callable[[], bool], asyncio.Event]] = {}  # by connection

    async def serve(
        self,
        role: str,
        welcome: Welcome,
        scope: Scope,
        receive: Receive,
        send: Send,
        hang_up_if_silent: Callable[[], bool] = lambda: False,
    ) -> None:
        async def main(page: ft.Page) -> None:
            self._sessions.add(page.session)
            ignore_late_answers(page.session)
            if on_lost_tap := await welcome(page):
                report_lost_taps(page.session, on_lost_tap)

        greeted = False

        async def receive_and_greet() -> Message:
            nonlocal greeted
            message = await receive()
            if not greeted and message.get("bytes"):
                greeted = True
                await self.free_stalled(session_asked_for(message["bytes"]), role)
            return message

        flet = FletApp(asyncio.get_running_loop(), app_manager.executor, main, None, SESSION_SECONDS)
        self._serving[flet] = (role, hang_up_if_silent, ended := asyncio.Event())
        try:
            await flet.handle(WebSocket(filed_by_role(scope, role), receive_and_greet, send))
        finally:
            del self._serving[flet]
            ended.set()

    async def free_stalled(self, session_id: object, role: str) -> None:
        """Close a reconnecting phone's stalled socket first.

        Otherwise Flet would give the phone a new session, and the old socket could still deliver taps.
        """
        connections = (session.connection for session in self._sessions if session.id == session_id)
        if old := self._serving.get(next(connections, None)):
            its_role, hang_up_if_silent, ended = old
            if its_role == role and hang_up_if_silent():
                await ended.wait()

    async def forget_the_long_gone(self) -> None:
        """Keep only the latest disconnected sessions. Flet would keep all in memory until they expire."""
        gone = {session: session.expires_at for session in self._sessions if session.expires_at}
        for session in sorted(gone, key=gone.__getitem__)[:-SESSIONS_KEPT]:
            self._sessions.discard(session)
            await session.disconnect(0)


def session_asked_for(hello: bytes) -> object:
    with suppress(ValueError, TypeError, LookupError):
        return msgpack.unpackb(hello[1:])[1]["session_id"]
    return None


def filed_by_role(scope: Scope, role: str) -> Scope:
    """Put the role in the path. Flet keys sessions by path, so a guest can never resume a host's session."""
    return {**scope, "path": f"/{role}/ws"}


def ignore_late_answers(session: Session) -> None:
    """Ignore a phone's reply to a call from before a reconnect. Flet would close the connection over it."""
    deliver = session.handle_invoke_method_results

    def deliver_if_wanted(*answer: Any) -> None:
        with suppress(RuntimeError):
            deliver(*answer)

    vars(session)["handle_invoke_method_results"] = deliver_if_wanted
