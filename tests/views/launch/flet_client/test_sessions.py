"""Each use of Flet's private server parts: with it, and with it taken away."""

import asyncio
import json
from contextlib import asynccontextmanager

import flet as ft
import msgpack
import pytest

from views.launch.flet_client import sessions

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("kept", [True, False], ids=["with", "without"])]
REGISTER, EVENT, INVOKE = 1, 3, 5


class Table:
    """Flet's sessions, with queues in place of the network."""

    def __init__(self):
        self.sessions, self.lost, self.pages = sessions.Sessions(), [], []

    async def welcome(self, page):
        self.pages.append(page)
        page.add(ft.Text("Ready"))
        return self.lost.append

    @asynccontextmanager
    async def phone(self, role="host", resuming=""):
        self.inbox, outbox = asyncio.Queue(), asyncio.Queue()
        scope = {
            "type": "websocket",
            "path": "/ws",
            "headers": [],
            "client": ("127.0.0.1", 1),
            "query_string": b"",
        }
        scope |= {"scheme": "ws", "server": ("127.0.0.1", 1)}
        self.inbox.put_nowait({"type": "websocket.connect"})
        inbox = self.inbox

        def hang_up():
            inbox.put_nowait({"type": "websocket.disconnect", "code": 1006})
            return True

        self.serving = asyncio.create_task(
            self.sessions.serve(role, self.welcome, scope, self.inbox.get, outbox.put, hang_up)
        )
        await self.send(REGISTER, {"session_id": resuming, "page_name": "", "page": {"route": "/"}})
        while "bytes" not in (answer := await outbox.get()):
            pass
        yield msgpack.unpackb(answer["bytes"][1:], strict_map_key=False)[1]["session_id"]
        self.inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await self.serving

    async def send(self, action, body):
        self.inbox.put_nowait({"type": "websocket.receive", "bytes": b"\x00" + msgpack.packb([action, body])})
        for _ in range(50):
            await asyncio.sleep(0)


@pytest.fixture
def without(kept, monkeypatch):
    return lambda name, stand_in: kept or monkeypatch.setattr(sessions, name, stand_in)


async def test_a_guest_cannot_resume_the_hosts_session(kept, without):
    without("filed_by_role", lambda scope, role: scope)
    table = Table()
    async with table.phone("host") as hosts:
        pass
    async with table.phone("guest", resuming=hosts) as guests:
        assert (guests != hosts) == kept


async def test_a_late_answer_does_not_hang_up_on_the_phone(kept, without):
    without("ignore_late_answers", lambda session: None)
    table = Table()
    async with table.phone():
        await table.send(INVOKE, {"control_id": 10**9, "call_id": "old", "result": None, "error": None})
        assert (table.pages[0].session.connection is not None) == kept


async def test_a_tap_on_a_button_that_has_gone_is_reported(kept, without):
    without("report_lost_taps", lambda session, on_lost_tap: None)
    table, stamp = Table(), json.dumps({"number": 1})
    async with table.phone():
        await table.send(EVENT, {"target": 10**9, "name": "click", "data": stamp})
    assert table.lost == [stamp] * kept


async def test_only_the_latest_departed_phones_are_kept(kept):
    table = Table()
    for _ in range(sessions.SESSIONS_KEPT + 3):
        async with table.phone():
            pass
        if kept:
            await table.sessions.forget_the_long_gone()
    lifetimes = [page.session.expires_at - table.pages[-1].session.expires_at for page in table.pages]
    assert sum(lifetime.total_seconds() < -sessions.SESSION_SECONDS / 2 for lifetime in lifetimes) == 3 * kept


async def test_a_phone_that_comes_back_takes_its_session_from_its_stalled_socket(kept, monkeypatch):
    table = Table()
    if not kept:
        monkeypatch.setattr(table.sessions, "free_stalled", lambda *_: asyncio.sleep(0))
    async with table.phone() as first:
        stalled = table.inbox, table.serving
        async with table.phone("guest", resuming=first):
            assert not stalled[1].done()
        async with table.phone(resuming=first) as second:
            assert (second == first) == kept
        table.inbox, table.serving = stalled
