"""The phones' websockets, and the limits on them."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakSet

import flet as ft
from flet.messaging.session import Session
from flet_web.fastapi import app_manager
from flet_web.fastapi.flet_app import FletApp
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

MB = 1024 * 1024
MOST_SOCKETS = {"host": 16, "guest": 48}  # counted apart, so that guests can't lock the host out
LARGEST_MESSAGE = {"host": 60 * MB, "guest": 4 * MB}  # an imported backup; the picture of a result
MESSAGES_A_SECOND = 100
BURST = 500
# How long a phone that has gone keeps its half-typed names and open sheet. The game itself is saved.
SESSION_SECONDS = 1800
SESSIONS_KEPT = 8


class Line:
    """One socket, which reports itself closed to Flet as soon as it passes a limit."""

    def __init__(self, role: str, receive: Receive, send: Send) -> None:
        self.role = role
        self.closed = asyncio.Event()
        self._receive = receive
        self._send = send
        self._allowance = float(BURST)
        self._counted_at = time.monotonic()
        self._refusal: tuple[int, str] | None = None

    async def receive(self) -> Message:
        message = await self._receive()
        if message["type"] == "websocket.receive" and (refusal := self._refusal or self._past_limit(message)):
            await self.close(*refusal)
            return {"type": "websocket.disconnect", "code": refusal[0]}
        if message["type"] == "websocket.disconnect":
            self.closed.set()
        return message

    async def send(self, message: Message) -> None:
        if not self.closed.is_set() and not self._refusal:
            with suppress(OSError, RuntimeError):  # the phone has gone, which the next receive reports
                await self._send(message)

    def turn_away(self, code: int, reason: str) -> None:
        """From this moment nothing passes either way, even before `close` has had its turn."""
        self._refusal = (code, reason)

    async def close(self, code: int, reason: str) -> None:
        self.turn_away(code, reason)
        if not self.closed.is_set():
            self.closed.set()
            with suppress(OSError, RuntimeError):
                await self._send({"type": "websocket.close", "code": code, "reason": reason})

    def _past_limit(self, message: Message) -> tuple[int, str] | None:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._counted_at) * MESSAGES_A_SECOND) - 1
        self._counted_at = now
        if len(message.get("bytes") or message.get("text") or "") > LARGEST_MESSAGE[self.role]:
            return 1009, f"That is too large: the limit is {LARGEST_MESSAGE[self.role] // MB} MB at a time."
        if self._allowance < 0:
            return 1008, f"Too many messages: the limit is {MESSAGES_A_SECOND} a second."
        if message.get("bytes") is None:
            return 1003, "This is not a message from the app."
        return None


class Sockets:
    def __init__(self, main: Callable[..., Awaitable[None]]) -> None:
        self._main = main
        self._mains = {role: partial(self._welcome, guest=role == "guest") for role in MOST_SOCKETS}
        self._sessions: WeakSet[Session] = WeakSet()
        self._lines: set[Line] = set()
        self._closing: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        role = scope["role"]
        line = Line(role, receive, send)
        if sum(other.role == role for other in self._lines) >= MOST_SOCKETS[role]:
            await WebSocket(scope, receive, send).accept()
            await line.close(1013, f"The table is full: {MOST_SOCKETS[role]} screens at most.")
            return
        self._lines.add(line)
        flet = FletApp(
            asyncio.get_running_loop(), app_manager.executor, self._mains[role], None, SESSION_SECONDS
        )
        # Flet files sessions under the socket's path, so a guest can never resume one of the host's.
        socket = WebSocket({**scope, "path": f"/{role}/ws"}, line.receive, line.send)
        handling = asyncio.create_task(flet.handle(socket))
        handling.add_done_callback(lambda _: line.closed.set())
        try:
            await line.closed.wait()
        finally:
            self._lines.discard(line)
        # Flet waits for ever on a socket that closed before it said hello.
        with suppress(TimeoutError):
            await asyncio.wait_for(handling, 1)
        await self._forget_the_long_gone()

    async def _welcome(self, page: ft.Page, guest: bool) -> None:
        session = page.session
        self._sessions.add(session)
        deliver = session.handle_invoke_method_results

        def deliver_if_wanted(*answer: Any) -> None:
            # A phone may answer a question from before a reconnect, for which Flet would hang up on it.
            with suppress(RuntimeError):
                deliver(*answer)

        vars(session)["handle_invoke_method_results"] = deliver_if_wanted
        await self._main(page, guest=guest)

    async def _forget_the_long_gone(self) -> None:
        gone = {session: session.expires_at for session in self._sessions if session.expires_at}
        for session in sorted(gone, key=gone.__getitem__)[:-SESSIONS_KEPT]:
            self._sessions.discard(session)
            await session.disconnect(0)

    def turn_away_guests(self) -> None:
        refusal = (1008, "The host has made a new link.")
        for line in self._lines:
            if line.role == "guest":
                line.turn_away(*refusal)
                task = asyncio.create_task(line.close(*refusal))
                self._closing.add(task)
                task.add_done_callback(self._closing.discard)
