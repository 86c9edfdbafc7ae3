"""Who gets in. Every request passes here: first its Host and Origin, then its key."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.words import phrase
from views.launch.server.keys import Keys, Role, cookie_for
from views.launch.server.refusals import refusal

COOKIE_SECONDS = 365 * 24 * 3600
HOW_TO_JOIN = phrase(
    "To join this table, scan the QR code on the host's screen, or ask the host for the link."
)
NOT_THIS_WAY = phrase("Not this way")
SAFE_HEADERS = {
    "X-Frame-Options": "DENY",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


class Guard:
    """Lets a request through with `scope["role"]` set. Without keys, everyone who passes is the host."""

    def __init__(self, app: ASGIApp, own_names: Collection[str], keys: Keys | None, port: int) -> None:
        self.app = app
        self.own_names = {name.lower() for name in own_names}
        self.keys = keys
        # Browsers share cookies between ports, and two tables may run on one computer.
        self.cookie = f"cats-and-rats-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SAFE_HEADERS)
            await send(message)

        verdict = self._judge(HTTPConnection(scope))
        if not isinstance(verdict, Response):
            await self.app({**scope, "role": verdict}, receive, send_safely)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # before it is accepted, this answers 403
        else:
            verdict.headers["Cache-Control"] = "no-store"
            await verdict(scope, receive, send_safely)

    def _judge(self, request: HTTPConnection) -> Role | Response:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._is_own(host):
            return refusal(
                request,
                403,
                NOT_THIS_WAY,
                phrase("Cats & Rats doesn't answer to that name. Use the link that it printed."),
            )
        if origin is not None and origin.lower() != f"http://{host.lower()}":
            return refusal(
                request,
                403,
                NOT_THIS_WAY,
                phrase("Another web page can't use Cats & Rats. Open its own link."),
            )
        if self.keys is None:
            return "host"
        key = request.query_params.get("key")
        role = self.keys.role_of_cookie(request.cookies.get(self.cookie, ""))
        if key is None or request.scope["type"] == "websocket":
            return role or refusal(request, 401, phrase("Come and join us"), HOW_TO_JOIN)
        welcome = RedirectResponse("/", 303)
        if role == "host":  # a host who tries the guests' link, or an old link, stays the host
            return welcome
        if self.keys.role_of_key(key) is None:
            return refusal(request, 403, phrase("This link is wrong or out of date."), HOW_TO_JOIN)
        # Lax, because a Strict cookie isn't sent on the redirect after a QR scan or a tap in another app.
        welcome.set_cookie(
            self.cookie, cookie_for(key), max_age=COOKIE_SECONDS, httponly=True, samesite="lax"
        )
        return welcome

    def _is_own(self, host: str) -> bool:
        try:
            return "@" not in host and urlsplit(f"//{host}").hostname in self.own_names
        except ValueError:
            return False
