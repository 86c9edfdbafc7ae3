"""The phones' websockets, and the limits on them."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from starlette.requests import HTTPConnection
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from companion.words import Language, in_language, phrase
from views.launch.flet_client.sessions import OnLostTap, Sessions
from views.launch.server.guard import language_of

MB = 1024 * 1024
MOST_SOCKETS = {"host": 16, "guest": 48}  # counted apart, so that guests can't lock the host out
LARGEST_MESSAGE = {"host": 60 * MB, "guest": 4 * MB}  # an imported backup; the picture of a result
MESSAGES_A_SECOND = 100
BURST = 500
LONGEST_REASON = 123  # bytes, in a websocket's closing frame


class Line:
    """One socket, which reports itself closed to Flet as soon as it passes a limit."""

    def __init__(self, role: str, language: Language, receive: Receive, send: Send) -> None:
        self.role = role
        self.closed = asyncio.Event()
        self._language = language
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
            reason = in_language(reason, self._language).encode()[:LONGEST_REASON].decode(errors="ignore")
            with suppress(OSError, RuntimeError):
                await self._send({"type": "websocket.close", "code": code, "reason": reason})

    def _past_limit(self, message: Message) -> tuple[int, str] | None:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._counted_at) * MESSAGES_A_SECOND) - 1
        self._counted_at = now
        if len(message.get("bytes") or message.get("text") or "") > LARGEST_MESSAGE[self.role]:
            return 1009, phrase(
                "That is too large: the limit is {most} MB at a time.", most=LARGEST_MESSAGE[self.role] // MB
            )
        if self._allowance < 0:
            return 1008, phrase("Too many messages: the limit is {most} a second.", most=MESSAGES_A_SECOND)
        if message.get("bytes") is None:
            return 1003, phrase("This is not a message from the app.")
        return None


class Sockets:
    """`main(page, guest=..., language=...)` is called for each new phone."""

    def __init__(self, main: Callable[..., Awaitable[OnLostTap | None]]) -> None:
        self._main = main
        self._sessions = Sessions()
        self._lines: set[Line] = set()
        self._closing: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        role, language = scope["role"], language_of(HTTPConnection(scope))
        line = Line(role, language, receive, send)
        if sum(other.role == role for other in self._lines) >= MOST_SOCKETS[role]:
            await WebSocket(scope, receive, send).accept()
            await line.close(
                1013, phrase("The table is full: {most} screens at most.", most=MOST_SOCKETS[role])
            )
            return
        self._lines.add(line)
        welcome = partial(self._main, guest=role == "guest", language=language)
        handling = asyncio.create_task(self._sessions.serve(role, welcome, scope, line.receive, line.send))
        handling.add_done_callback(lambda _: line.closed.set())
        try:
            await line.closed.wait()
        finally:
            self._lines.discard(line)
        # Flet waits for ever on a socket that closed before it said hello.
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
