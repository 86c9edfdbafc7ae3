"""A Disk on a real file system: temp file, fsync, rename."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from companion.words import phrase

LOCK_WAIT_SECONDS = 10
# Windows errors "access denied" and "sharing violation": a virus scanner may briefly hold a new file.
_PASSING_ERRORS = (5, 32)
_RETRY_AFTER_SECONDS = (0.01, 0.03, 0.1, 0.3, 0.6)


def _patiently(move: Callable[[Path], object], target: Path) -> None:
    for wait in _RETRY_AFTER_SECONDS:
        try:
            move(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _PASSING_ERRORS:
                raise
            time.sleep(wait)
        else:
            return
    move(target)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # on macOS, fsync doesn't flush the drive's own cache
        import fcntl

        with suppress(OSError):  # not every file system supports F_FULLFSYNC
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def write_whole(path: Path, content: bytes, private: bool = False) -> None:
    """Replace a file so that a crash or a full disk leaves either the old content or the new."""
    _put_in_place(path, content, private)
    _sync_folder(path.parent)


def _put_in_place(path: Path, content: bytes, private: bool = False) -> None:
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        temporary.touch(0o600 if private else 0o666, exist_ok=False)
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        _patiently(temporary.replace, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def _sync_folder(path: Path) -> None:
    """A rename lasts through a power cut only once its folder is synced, where the system can do that."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


@contextmanager
def _entries_of(folder: Path) -> Iterator[Iterator[os.DirEntry[str]]]:
    """List a folder, through a descriptor if possible, so that each `stat` needn't resolve the path."""
    with ExitStack() as opened:
        place: int | Path = folder
        if os.scandir in os.supports_fd:
            opened.callback(os.close, place := os.open(folder, os.O_RDONLY))
        yield opened.enter_context(os.scandir(place))


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._lock = FileLock(self.path / "lock", timeout=LOCK_WAIT_SECONDS)
        self._with_new_files: set[Path] = set()  # folders to sync before the lock is released

    def prepare(self) -> None:
        """Make sure that games can be saved here, and clear away what a crash left."""
        self.path.mkdir(parents=True, exist_ok=True)
        with self.locked():
            self.write("games/.probe.tmp", b"probe")
            for leftover in (*self.path.glob(".????????????.tmp"), *self.path.glob("games/.*.tmp")):
                leftover.unlink()

    def read(self, name: str) -> bytes | None:
        try:
            return (self.path / name).read_bytes()
        except FileNotFoundError:
            return None

    def write(self, name: str, content: bytes) -> None:
        path = self._place_for(name)
        if self._lock.is_locked and not path.exists():
            _put_in_place(path, content)
            self._with_new_files.add(path.parent)
        else:
            self._sync_new_files()  # a new file may be the copy of the one about to be replaced
            write_whole(path, content)

    def rename(self, name: str, new_name: str) -> None:
        self._sync_new_files()  # a new file may be the successor of the one about to be moved
        _patiently((self.path / name).rename, self._place_for(new_name))

    def stamp(self, name: str) -> str:
        return _stamp((self.path / name).stat())

    def stamps(self, folder: str) -> dict[str, str]:
        stamps = {}
        with suppress(FileNotFoundError), _entries_of(self.path / folder) as entries:
            for entry in entries:
                if (name := entry.name).endswith(".json") and name[0] != ".":
                    try:
                        stamps[f"{folder}/{name}"] = _stamp(entry.stat())
                    except FileNotFoundError:
                        continue  # set aside by another process just now
        return stamps

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            self._lock.acquire(poll_interval=0.005)
        except Timeout:
            raise OSError(phrase("another Cats & Rats is keeping the data folder busy")) from None
        try:
            yield
        finally:
            if self._lock.lock_counter == 1:
                self._sync_new_files()
            self._lock.release()

    def _sync_new_files(self) -> None:
        while self._with_new_files:
            _sync_folder(self._with_new_files.pop())

    async def flush(self) -> None:
        """Nothing to do: `write` and `locked` have already synced every write."""

    def _place_for(self, name: str) -> Path:
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_size}:{status.st_mtime_ns}"
