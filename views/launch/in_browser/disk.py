"""The library's files in a browser. assets/web/site/saves.js does the storing."""

import json
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from pyodide.ffi import to_js

from companion.words import phrase


class BrowserDisk:
    def __init__(self, saves: Any) -> None:
        self._saves = saves

    def read(self, name: str) -> bytes | None:
        content = self._saves.read(name)
        return None if content is None else bytes(content.to_bytes())

    def write(self, name: str, content: bytes) -> None:
        self._saves.write(name, to_js(content))

    def rename(self, name: str, new_name: str) -> None:
        if not self._saves.rename(name, new_name):
            raise FileNotFoundError(phrase("there is no file {name}", name=name))

    def stamp(self, name: str) -> str:
        if stamp := self._saves.stamp(name):
            return str(stamp)
        raise FileNotFoundError(phrase("there is no file {name}", name=name))

    def stamps(self, folder: str) -> dict[str, str]:
        # One JSON string, because a call into JavaScript for each of thousands of games would be slow.
        return dict(json.loads(self._saves.stampsAsJson(folder)))

    def locked(self) -> AbstractContextManager[object]:
        # No lock is needed: the tab holds one for as long as it runs the app (see tabs.js).
        return nullcontext()

    async def flush(self) -> None:
        problem = await self._saves.flush()
        if problem == "QuotaExceededError":
            raise OSError(phrase("the browser's storage is full"))
        if problem:
            raise OSError(phrase("the browser's storage failed: {why}", why=problem))
