"""A TinyDB storage that is never left half written, and never mistakes a damaged file for an empty one."""

import json
import secrets
from typing import Any

from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document

from companion.words import phrase
from storage.files.disk import Disk

Tables = dict[str, dict[str, Any]]


class Damaged(ValueError):
    """One of the app's own files can't be parsed, or doesn't hold what it should."""


class AtomicStorage(Storage):
    def __init__(self, disk: Disk, name: str) -> None:
        self.disk = disk
        self.name = name
        self.seen: bytes | None = None  # the file as last read or written here
        self._tables: Tables | None = None

    def changed_elsewhere(self) -> bool:
        return self.disk.read(self.name) != self.seen

    def read(self) -> Tables | None:
        content = self.disk.read(self.name)
        # TinyDB reads before each write, and parsing a long game again would cost more than the save.
        if content != self.seen or self._tables is None:
            self.seen, self._tables = content, None
            if content is not None:
                self._tables = _parse(content)
        return self._tables

    def write(self, data: Tables) -> None:
        self._tables = None  # TinyDB edits the cached tables in place, so a failed write spoils them
        content = json.dumps(data, separators=(",", ":"), check_circular=False).encode()
        self.disk.write(self.name, content)
        self.seen, self._tables = content, data


def _parse(content: bytes) -> Tables:
    if not content.strip():
        raise Damaged(phrase("the file is empty"))
    try:
        tables = json.loads(content)
    except (ValueError, RecursionError):
        raise Damaged(phrase("the file is cut short or garbled")) from None
    if not isinstance(tables, dict):
        raise Damaged(phrase("the file holds something else"))
    return tables


class DocumentFile:
    """A TinyDB file that holds one document, which is replaced whole."""

    def __init__(self, disk: Disk, name: str, table: str) -> None:
        database = TinyDB(disk, name, storage=AtomicStorage)
        assert isinstance(database.storage, AtomicStorage)
        self.storage = database.storage
        self._table = database.table(table, cache_size=0)

    def get(self) -> dict[str, Any] | None:
        """The document, or None if there is no file. Raises Damaged."""
        tables = self.storage.read()
        if tables is None:
            return None
        table = tables.get(self._table.name)
        if not (isinstance(table, dict) and table.keys() == {"1"} and isinstance(table["1"], dict)):
            raise Damaged(phrase("the file holds something else"))
        return dict(table["1"])

    def put(self, document: dict[str, Any]) -> None:
        # `upsert` would write a new file twice, the first time with an empty table.
        if self._table.contains(doc_id=1):
            self._table.update(document, doc_ids=[1])
        else:
            self._table.insert(Document(document, doc_id=1))

    def set_aside(self) -> str | None:
        """Move the file into `damaged/`, where nothing overwrites it, and return its new name."""
        storage = self.storage
        place = f"damaged/{storage.name.rpartition('/')[2].removesuffix('.json')}-{secrets.token_hex(4)}.json"
        with storage.disk.locked():
            # Another process may have set it aside first, and saved a good one in its place.
            if storage.changed_elsewhere():
                return None
            storage.disk.rename(storage.name, place)
            storage.read()
        return place
