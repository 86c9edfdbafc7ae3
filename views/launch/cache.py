"""Keeps slow results between builds and starts, in the user's cache folder."""

import hashlib
import time
import uuid
from collections.abc import Callable

from platformdirs import user_cache_path

_KEPT_SECONDS = 30 * 24 * 3600


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def cached(kind: str, key: bytes, make: Callable[[], bytes]) -> bytes:
    """Return `make()`, cached on disk under `key`. The result must depend on nothing but `key`."""
    folder = user_cache_path("cats-and-rats", appauthor=False, ensure_exists=True)
    path = folder / f"site-{kind}-{digest(key)}"
    if path.exists():
        path.touch()
        return path.read_bytes()
    content = make()
    # Renamed into place, so that a build stopped half-way leaves nothing half written.
    partial = folder / f"site-partial-{uuid.uuid4().hex}"
    partial.write_bytes(content)
    partial.replace(path)
    for old in folder.glob(f"site-{kind}-*"):
        if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
            old.unlink(missing_ok=True)
    return content
