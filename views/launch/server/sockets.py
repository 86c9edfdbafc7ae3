"""The phones' websockets, and how many there may be."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from companion.words import phrase
from views.launch.flet_client.lost_taps import OnLostTap
from views.launch.flet_client.sessions import Sessions
from views.launch.server.line import SocketLine
from views.launch.server.refusals import language_of

MOST_SOCKETS = {"host": 16, "guest": 48}  # counted apart, so that guests can't lock the host out


class Sockets:
    """`main(page, guest=..., language=...)` is called for each new phone."""

    def __init__(self, main: Callable[..., Awaitable[OnLostTap | None]]) -> None:
        self._main = main
        self._sessions = Sessions()
        self._lines: set[SocketLine] = set()
        self._closing: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        role, language = scope["role"], language_of(HTTPConnection(scope))
        line = SocketLine(role, receive, send)
        if sum(other.role == role for other in self._lines) >= MOST_SOCKETS[role]:
            await WebSocket(scope, receive, send).accept()
            await line.close(
                1013, phrase("The table is full: {most} screens at most.", most=MOST_SOCKETS[role])
            )
            return
        self._lines.add(line)
        welcome = partial(self._main, guest=role == "guest", language=language)
        handling = asyncio.create_task(
            self._sessions.serve(role, welcome, scope, line.receive, line.send, line.hang_up_if_silent)
        )
        handling.add_done_callback(lambda _: line.closed.set())
        try:
            await line.closed.wait()
        finally:
            self._lines.discard(line)
        # Flet waits for ever on a socket that closed before its first message.
        with suppress(TimeoutError):
            await asyncio.wait_for(handling, 1)
        await self._sessions.forget_the_long_gone()

    def turn_away_guests(self) -> None:
        refusal = (1008, phrase("The host has made a new link."))
        for line in self._lines:
            if line.role == "guest":
                line.turn_away(*refusal)
                task = asyncio.create_task(line.close(*refusal))
                self._closing.add(task)
                task.add_done_callback(self._closing.discard)
