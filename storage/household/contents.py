"""What the household's file holds. A backup holds the same, and the games."""

from typing import Any, ClassVar

from pydantic import Field

from companion.reading import Tolerant
from companion.record.migration import is_older, with_keys_freed
from storage.household.player import Apart, Edited, Player, PlayerHistory
from storage.household.settings import Settings


class Contents(Tolerant):
    quiet_keys: ClassVar[frozenset[str]] = frozenset({"edited", "apart"})

    players: list[Player] = Field(default_factory=list, fail_fast=True)
    settings: Settings = Field(default_factory=Settings)
    edited: Edited = Field(default_factory=list)
    apart: Apart = Field(default_factory=list)

    @property
    def history(self) -> PlayerHistory:
        return PlayerHistory(self.edited, self.apart)


def migrated_contents(data: dict[str, Any]) -> dict[str, Any]:
    """Bring an older household file or backup up to the present format. Raises NewerFormat."""
    if not is_older(data):
        return data
    contents = with_keys_freed(data, Contents, {})
    if isinstance(settings := contents.get("settings"), dict):
        contents["settings"] = with_keys_freed(settings, Settings, {}, new=Settings.quiet_keys)
    if isinstance(players := contents.get("players"), list):
        anyone = {"id": "a", "name": "A"}
        contents["players"] = [
            with_keys_freed(one, Player, anyone) if isinstance(one, dict) else one for one in players
        ]
    return contents
