"""Saving, and then telling the screens, so that no move is shown before its save has been tried."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from storage.files.disk import cause
from storage.library import Library
from storage.service.changes import Change


class Listener(Protocol):
    def follow(self, changes: Sequence[Change]) -> None: ...


class Saver:
    def __init__(self, library: Library, listeners: set[Listener]) -> None:
        self.problem: str | None = None  # why the last save failed, until one succeeds
        self._library = library
        self._listeners = listeners
        self._untold: list[Change] = []
        self._dirty = False
        self._task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    def save(self, *changes: Change) -> None:
        self._untold += changes
        self._dirty = True
        if self._task is None:
            self._task = asyncio.get_running_loop().create_task(self._save())

    def repair_soon(self) -> None:
        """Schedule the queued repairs for after the screen that is now being drawn."""
        with suppress(RuntimeError):  # with no event loop, the next save makes the repairs
            asyncio.get_running_loop().call_soon(self._repair)

    def _repair(self) -> None:
        if self._library.repair():
            self.save()

    async def finished(self) -> None:
        while self._task:
            await self._task

    def announce(self) -> None:
        if not self.busy:
            changes, self._untold = self._untold, []
            for listener in list(self._listeners):
                listener.follow(changes)

    async def _save(self) -> None:
        try:
            while self._dirty:
                self._dirty = False
                try:
                    self._library.save()
                    await self._library.disk.flush()
                    self.problem = None
                except OSError as error:
                    self.problem = cause(error)
        finally:
            self._task = None
            self.announce()
