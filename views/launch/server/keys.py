"""The keys in the host's and the guests' links. They outlast a restart, and are in no backup."""

import hashlib
import hmac
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from storage.folder import Folder, write_whole

Role = Literal["host", "guest"]
NAME = "keys.json"
KEY_BYTES = 24


def cookie_for(key: str) -> str:
    """The cookie is a hash of the key, so that a cookie can't be turned back into a link."""
    return hashlib.sha256(key.encode()).hexdigest()


class Keys:
    def __init__(self, folder: Folder, with_guests: bool) -> None:
        self._folder = folder
        self._roles: tuple[Role, ...] = ("host", "guest") if with_guests else ("host",)
        with folder.locked():
            stored = {}
            with suppress(ValueError, TypeError):
                stored = dict(json.loads(folder.read(NAME) or b"{}"))
            self._keys = {role: _usable(stored.get(role)) for role in ("host", "guest")}
            if self._keys != stored:
                self._save(self._keys)

    def of(self, role: Role) -> str:
        return self._keys[role]

    def role_of_key(self, key: str) -> Role | None:
        return self._role(key, lambda own: own)

    def role_of_cookie(self, cookie: str) -> Role | None:
        return self._role(cookie, cookie_for)

    def renew_guests(self) -> None:
        """Replace the guests' key. If saving fails, this raises OSError and the old key stays valid."""
        renewed = self._keys | {"guest": _usable(None)}
        with self._folder.locked():
            self._save(renewed)
        self._keys = renewed

    def _role(self, given: str, expected: Callable[[str], str]) -> Role | None:
        offered = given.encode(errors="replace")
        fitting = [
            role for role in self._roles if hmac.compare_digest(offered, expected(self._keys[role]).encode())
        ]
        return fitting[0] if fitting else None

    def _save(self, keys: dict[str, str]) -> None:
        write_whole(self._folder.path / NAME, json.dumps(keys).encode(), private=True)


def _usable(key: object) -> str:
    good = isinstance(key, str) and len(key) >= KEY_BYTES and key.isascii()
    return str(key) if good else secrets.token_urlsafe(KEY_BYTES)
