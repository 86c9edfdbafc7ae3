"""The real screens in a real Flet session, with a stand-in for the browser at the other end."""

import asyncio
import dataclasses
import json
from functools import cache
from typing import ClassVar

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging import protocol
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion.words import ENGLISH
from views.launch.flet_client.lost_taps import report_lost_taps
from views.shell.platform import Platform

is_dataclass = cache(dataclasses.is_dataclass)
# Packing asks this of every value, and a "no" is slow to come by.
protocol.is_dataclass = lambda value: is_dataclass(type(value))


def pack(message):
    """Packing is also where Flet notes what it has sent."""
    return msgpack.packb(message, default=configure_encode_object_for_msgpack(BaseControl))


@cache
def places_for_children(kind):
    """Last first, as a stack wants them."""
    names = {field.name for field in dataclasses.fields(kind)}
    return [name for name in ("controls", "content", "_b") if name in names]


class Shared(Platform):
    def guest_link(self):
        return "http://127.0.0.1/?key=guests"


class Hosted(Platform):
    def address(self):
        return "https://cats.example/app/"


class Glass(Connection):
    """A device that can do nothing but draw, and says so when asked."""

    def __init__(self):
        super().__init__()
        self.loop = asyncio.get_running_loop()
        self.pubsubhub = PubSubHub(loop=self.loop)
        self.page_url = "http://127.0.0.1"
        self.session = Session(self)
        self.asked = []
        self.calls = []  # the same requests, whole
        self.answers = {}  # by method, for what it can do after all

    def send_message(self, message):
        pack([message.action, message.body])
        assert message.action is not MessageAction.SESSION_CRASHED, message.body
        if message.action is MessageAction.INVOKE_METHOD:
            call = message.body
            self.asked.append(call.name)
            self.calls.append(call)
            if call.name == "push_route":  # a browser reports the address that it was sent to
                self._echo = self.loop.create_task(self.session.dispatch_event(1, "route_change", call.args))
            answer = (call.control_id, call.call_id, None, "This device can't")
            if call.name in self.answers:
                answer = (call.control_id, call.call_id, self.answers[call.name], None)
            self.loop.call_soon(self.session.handle_invoke_method_results, *answer)


class Headless:
    opened: ClassVar[list] = []  # a server would keep the sessions alive

    @classmethod
    async def open(cls, main, route="/", guest=False, size=(360, 640), language=ENGLISH):
        self = cls()
        cls.opened.append(self)
        self.glass, self.venue, self.clock = Glass(), main.venue, 0.0
        session = self.glass.session
        session.apply_page_patch({"route": route, "width": size[0], "height": size[1], "web": True})
        pack(session.get_page_patch())

        async def start():
            _context_page.set(session.page)
            return await main.open(session.page, guest, language)

        self.phone = await asyncio.create_task(start())
        report_lost_taps(session, self.phone.lost_tap)
        while not self.text():
            await asyncio.sleep(0)
        await self.settle()
        return self

    async def settle(self):
        await self.venue.service.saved()
        await asyncio.sleep(0)
        async with self.venue.drawing_turn:
            pass
        for _ in range(5):
            await asyncio.sleep(0)

    def controls(self, node=None, hidden_too=False):
        """What a screen reader could reach; with `hidden_too`, also what only the eye does."""
        waiting = [node or self.glass.session.page.views[0]]
        while waiting:
            node = waiting.pop()
            if not is_dataclass(type(node)) or not node.visible or getattr(node, "opacity", 1) == 0:
                continue
            yield node
            if isinstance(node, ft.Semantics) and node.exclude_semantics and not hidden_too:
                continue
            for name in places_for_children(type(node)):
                children = getattr(node, name)
                waiting += reversed(children) if isinstance(children, list) else [children]

    def buttons(self):
        return [
            (node.content.label, node)
            for node in self.controls()
            if isinstance(node, ft.Container) and node.on_click
        ]

    def text(self, hidden_too=False):
        words = (
            node.value if isinstance(node, ft.Text) else getattr(node, "label", None)
            for node in self.controls(hidden_too=hidden_too)
        )
        return " | ".join(word for word in words if isinstance(word, str))

    def finger(self, control, after=1.0, spot=None, shown_for=1.0):
        """A tap as our page stamps it, made now and `after` seconds from the last. Await it to deliver it."""
        return self.event(*self.touch(control, after, spot, shown_for))

    def touch(self, control, after=1.0, spot=None, shown_for=1.0):
        self.clock += after
        painted = [[self.phone.taps.drawing - 1, 60], [self.phone.taps.drawing, shown_for]]
        stamp = json.dumps({"at": self.clock, "spot": spot, "painted": painted})
        return "click" if isinstance(control, ft.Container) else "tap", control._i, stamp

    async def flurry(self, touches):
        """They arrive together, so that one drawing answers them all."""

        async def arrive():
            for name, control, stamp in touches:
                await self.glass.session.dispatch_event(control, name, stamp)

        await asyncio.create_task(arrive())
        await self.settle()

    async def press(self, control, **how):
        await self.finger(control, **how)

    def button(self, name):
        fitting = [
            button
            for label, button in self.buttons()
            if label == name or label.startswith((f"{name},", f"{name}:", f"{name}."))
        ]
        assert fitting, f"no button {name!r} in: {self.text()}"
        return fitting[0]

    async def tap(self, *names):
        for name in names:
            await self.press(self.button(name))

    async def keys(self, *keys, ctrl=False):
        held = {"shift": False, "ctrl": ctrl, "alt": False, "meta": False}
        for key in keys:
            await self.event("keyboard_event", data={"key": key} | held)

    async def speak(self, language):
        async def switch():
            _context_page.set(self.glass.session.page)
            self.phone.surface.language = language
            self.phone.canvas.remount()

        await asyncio.create_task(switch())
        await self.settle()

    async def pick(self, *contents):
        """Choose files in the picker that Settings opens."""
        await self.go("/settings")
        files = [(f"file{number}.json", content) for number, content in enumerate(contents, 1)]
        self.phone.run_from_outside(lambda: self.phone.device.on_files(files))
        await self.settle()

    def fields(self):
        return [node for node in self.controls() if isinstance(node, ft.TextField)]

    async def type(self, label, words):
        (field,) = (field for field in self.fields() if field.label.startswith(label))
        self.glass.session.apply_patch(field._i, {"value": words})
        await self.event("change", field._i, words)

    async def type_anywhere(self, words):
        for field in self.fields()[:1]:
            await self.type(field.label, words)

    async def event(self, name, control=1, data=None):
        await asyncio.create_task(self.glass.session.dispatch_event(control, name, data))
        await self.settle()

    async def go(self, route):
        await self.event("route_change", data={"route": route})
