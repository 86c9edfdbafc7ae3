"""What the library needs from the place that keeps its files."""

import errno
from contextlib import AbstractContextManager
from typing import Protocol

from companion.words import phrase, words_of

_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: phrase("No space left on device"),
    errno.EACCES: phrase("Permission denied"),
    errno.EROFS: phrase("Read-only file system"),
    errno.EIO: phrase("Input/output error"),
}


class Disk(Protocol):
    """Named files, such as `games/1f3a.json`. A failure is an OSError whose text names the cause."""

    def read(self, name: str) -> bytes | None:
        """The file's content, or None if there is no such file."""

    def write(self, name: str, content: bytes) -> None:
        """Replace the file whole, or leave it as it was."""

    def rename(self, name: str, new_name: str) -> None: ...

    def stamp(self, name: str) -> str:
        """A text that changes whenever the file does."""

    def stamps(self, folder: str) -> dict[str, str]:
        """The stamp of each `.json` file in a folder, by its full name."""

    def locked(self) -> AbstractContextManager[object]:
        """Keep other processes out while a file is read, changed and written. May be nested."""

    async def flush(self) -> None:
        """Return once every write so far would survive a crash. After a failure, it can be called again."""


def cause(error: OSError) -> str:
    """The error's cause for a player to read, without a file path. Only common causes are translated."""
    return _CAUSES.get(error.errno) or error.strerror or words_of(error)
