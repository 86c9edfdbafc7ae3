"""One phone's websocket: its limits, and its heartbeat."""

import asyncio
import time
from contextlib import suppress

from starlette.types import Message, Receive, Send

from companion.words import phrase

MB = 1024 * 1024
LARGEST_MESSAGE = {"host": 60 * MB, "guest": 4 * MB}  # host: a backup; guest: a result's picture
MESSAGES_A_SECOND = 100
BURST = 500
# See assets/web/served/heartbeat.js.
SILENT_SECONDS = 3
LARGE = 200_000
LARGE_AHEAD = b"\xff"


class SocketLine:
    """One socket, which reports itself closed to Flet as soon as it passes a limit."""

    def __init__(self, role: str, receive: Receive, send: Send) -> None:
        self.role = role
        self.closed = asyncio.Event()
        self._receive = receive
        self._send = send
        self._allowance = float(BURST)
        self._counted_at = time.monotonic()
        self._refusal: tuple[int, str] | None = None
        self._waiting: asyncio.Timeout | None = None
        self._has_answered = False

    async def receive(self) -> Message:
        message = await self._next()
        if message["type"] == "websocket.receive" and (refusal := self._refusal or self._past_limit(message)):
            await self.close(*refusal)
            return {"type": "websocket.disconnect", "code": refusal[0]}
        if message["type"] == "websocket.disconnect":
            self.closed.set()
        elif message.get("bytes") == b"" and self._has_answered:
            await self.send({"type": "websocket.send", "bytes": b""})
        return message

    async def _next(self) -> Message:
        try:
            async with asyncio.timeout(None) as self._waiting:
                return await self._receive()
        except TimeoutError:
            return {"type": "websocket.disconnect", "code": 1006}
        finally:
            self._waiting = None

    def hang_up_if_silent(self) -> bool:
        """Close this socket if it has gone silent, and say if it did. Called when its phone reconnects."""
        if (
            self._waiting is None
            or self._waiting.expired()
            or time.monotonic() - self._counted_at < SILENT_SECONDS
        ):
            return False
        self._waiting.reschedule(0)
        return True

    async def send(self, message: Message) -> None:
        size = len(message.get("bytes") or b"")
        self._has_answered |= size > 0
        if size > LARGE:
            await self.send({"type": "websocket.send", "bytes": LARGE_AHEAD + b"%d" % size})
        if not self.closed.is_set() and not self._refusal:
            with suppress(OSError, RuntimeError):  # the phone has gone, which the next receive reports
                await self._send(message)

    def turn_away(self, code: int, reason: str) -> None:
        """Block messages in both directions at once, without waiting for the async `close`."""
        self._refusal = (code, reason)

    async def close(self, code: int, reason: str) -> None:
        """The reason is sent in English, as a close frame is small. connection.js translates it."""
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
            return 1009, phrase(
                "That is too large: the limit is {most} MB at a time.", most=LARGEST_MESSAGE[self.role] // MB
            )
        if self._allowance < 0:
            return 1008, phrase("Too many messages: the limit is {most} a second.", most=MESSAGES_A_SECOND)
        if message.get("bytes") is None:
            return 1003, phrase("This is not a message from the app.")
        return None
