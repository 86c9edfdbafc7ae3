"""A phone without a browser, for when a hundred are needed."""

import msgpack

from views.shell.taps.touch import Touch

REGISTER, EVENT, INVOKE = 1, 3, 5
PAST_EVERY_DRAWING = 1_000_000


class WirePhone:
    def __init__(self, line, route):
        self.line = line
        self.taps = 0
        page = {"route": route, "width": 360, "height": 640, "web": True}
        self._send(REGISTER, {"session_id": "", "page_name": "", "page": page})

    def _send(self, action, body):
        self.line.send(b"\x00" + msgpack.packb([action, body]))

    def _next(self):
        while (frame := self.line.recv(30))[:1] != b"\x00":  # not Flet's
            pass
        action, body = msgpack.unpackb(frame[1:], strict_map_key=False)
        if action == INVOKE:
            answer = {
                "control_id": body["control_id"],
                "call_id": body["call_id"],
                "result": None,
                "error": "No",
            }
            self._send(INVOKE, answer)
        return body

    def find(self, label):
        """Wait for a key to be drawn, and return its id."""

        def search(node):
            if isinstance(node, dict):
                if node.get("on_click") and node.get("content", {}).get("label", "").startswith(label):
                    yield node["_i"]
                node = list(node.values())
            for child in node if isinstance(node, list) else ():
                yield from search(child)

        while (found := next(search(self._next()), None)) is None:
            pass
        return found

    def tap(self, control, answer):
        """Stamped a second after the last, on the latest drawing, so that none is a double tap."""
        self.taps += 1
        touch = Touch(number=self.taps, at=self.taps, painted=((PAST_EVERY_DRAWING + self.taps, 1),))
        self._send(EVENT, {"target": control, "name": "click", "data": touch.model_dump_json()})
        while answer not in str(self._next()):
            pass
