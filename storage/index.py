"""A summary of every game, so that lists needn't open them. Only a cache: the games are the truth."""

from contextlib import suppress

from companion.stats import Standing, Summary
from storage.atomic import DocumentFile
from storage.disk import Disk

# Raise this when a summary would come out differently, and every index is rebuilt.
VERSION = 1
NAME = "index.json"

Entries = dict[str, tuple[str, Summary]]  # file name: (its stamp when summarised, the summary)


def load_index(disk: Disk) -> Entries:
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        document = DocumentFile(disk, NAME, "index").get()
        if document and document["version"] == VERSION:
            return {
                name: (stamp, Summary._make((*head, tuple(map(Standing._make, standings)), tuple(faces))))
                for name, (stamp, (*head, standings, faces)) in document["games"].items()
            }
    return {}


def save_index(disk: Disk, entries: Entries) -> None:
    with suppress(OSError), disk.locked():
        # Straight through the storage: TinyDB's own update would first read the old index, damaged or not.
        storage = DocumentFile(disk, NAME, "index").storage
        storage.write({"index": {"1": {"version": VERSION, "games": entries}}})
