"""The message that shows for a moment over the screen."""

import asyncio

from views.shell.device import Device
from views.shell.drawing.canvas import Canvas

MESSAGE_SECONDS = 6


class Messages:
    def __init__(self, device: Device, canvas: Canvas) -> None:
        self.current = ""
        self._device = device
        self._canvas = canvas

    def show(self, message: str) -> None:
        async def fade() -> None:
            await asyncio.sleep(MESSAGE_SECONDS + len(message) / 40)
            if self.current is message:
                self.clear()
                self._canvas.redraw()

        self.current = message
        self._device.start(fade())

    def clear(self) -> None:
        self.current = ""
