"""Serves the sampler with our client: `python -m tests.site.sampler_server PORT [full|locked]`."""

import sys

import flet.fastapi
import uvicorn
from starlette.responses import PlainTextResponse
from starlette.websockets import WebSocket

from tests.site.sampler import main
from views.launch.server.static import client_app

port, mood = int(sys.argv[1]), "".join(sys.argv[2:])
client = client_app()
flet_app = flet.fastapi.FastAPI()
flet_app.mount("/", flet.fastapi.app(main, no_cdn=True))


async def app(scope, receive, send):
    if scope["type"] == "websocket" and mood:
        websocket = WebSocket(scope, receive, send)
        await websocket.accept()
        await websocket.close(1013, "The table is <b>full</b>.")
    elif scope["type"] == "http":
        await (PlainTextResponse("Ask for a new link.", 403) if mood == "locked" else client)(
            scope, receive, send
        )
    else:
        await flet_app(scope, receive, send)


uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning")
