"""The web server itself: a socket, the guard, the client's files and the websockets."""

import asyncio
import errno
import gc
import socket
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.routing import Mount, Router, WebSocketRoute
from uvicorn.protocols.http.h11_impl import H11Protocol

from storage.files.disk import cause
from views.launch.failure import Failure
from views.launch.flet_client.sessions import start_housekeeping
from views.launch.server.guard import Guard
from views.launch.server.keys import Keys
from views.launch.server.line import LARGEST_MESSAGE, MB
from views.launch.server.sockets import Sockets
from views.launch.server.static import client_app

MOST_CONNECTIONS = 450  # of any kind; a browser opens six while it loads
MOST_OPEN = 500  # on Windows, the selector loop fails at 512


class Counted(H11Protocol):
    """Drops connections past MOST_OPEN. uvicorn's own limit answers 503 only once a request arrives."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if len(self.connections) > MOST_OPEN:
            transport.abort()


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(
                f"port {port} is already in use, perhaps by another Cats & Rats. Choose another with --port."
            ) from None
        raise Failure(f"can't listen on {host}, port {port}: {cause(error)}") from None
    except (TypeError, UnicodeError):
        raise Failure(f"{host!r} is not an address") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, sockets: Sockets, own_names: set[str], keys: Keys | None) -> None:
    routes = Router([WebSocketRoute("/ws", sockets), Mount("/", client_app())])
    config = uvicorn.Config(
        Guard(routes, own_names, keys, listener.getsockname()[1]),
        http=Counted,
        lifespan="off",
        log_level="warning",
        access_log=False,  # the log would contain the links' keys
        proxy_headers=False,
        limit_concurrency=MOST_CONNECTIONS,
        ws_max_size=LARGEST_MESSAGE["host"] + 4 * MB,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )

    async def until_stopped() -> None:
        await start_housekeeping()
        await uvicorn.Server(config).serve([listener])

    gc.freeze()  # so that garbage collections skip what is loaded by now, such as a large index
    # Windows' usual loop stops listening for good if a phone drops while it is being accepted.
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(until_stopped())
