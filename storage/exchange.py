"""Backups out, and backups and records in."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from companion.game import counted
from companion.match import Match
from companion.record import FORMAT
from storage.family import Family, course_of, family_name, id_from_set_up
from storage.family import Fate as Fate
from storage.household import Household, Player
from storage.library import Library
from storage.reader import Backup, Parcel
from storage.seating import Seating


def record_file(match: Match[Any]) -> bytes:
    return _encode(match.written())


def backup_file(library: Library) -> bytes:
    games = [match.written() for match in library.matches()]
    return _encode({"format": FORMAT, "games": games} | library.household.written())


def _encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def in_words(fates: Counter[Fate]) -> str:
    return (
        "; ".join(f"{counted(fates[fate], 'game')} {fate.value}" for fate in Fate if fates[fate])
        or "No games"
    )


def take_in(library: Library, parcels: Sequence[Parcel]) -> Counter[Fate]:
    """Import files that have all been read, so a bad one has stopped it before now. Raises OSError."""
    fates: Counter[Fate] = Counter()
    stored: dict[str, list[str]] = {}
    for summary in library.summaries():
        stored.setdefault(family_name(summary.id), []).append(summary.id)
    for parcel in parcels:
        if parcel.backup:
            _take_household(library.household, parcel.backup)
    library.save()
    seating = Seating(library.household)
    families: dict[str, Family] = {}
    for file_number, parcel in enumerate(parcels):
        for match in parcel.matches:
            name, course = family_name(match.id or id_from_set_up(match)), course_of(match)
            # A game at a time, so that a table playing from this folder isn't kept waiting.
            with library.disk.locked():
                if name not in families:
                    families[name] = Family(library, seating, name, stored.get(name, ()))
                fates[families[name].take_in(match, course, file_number)] += 1
                library.save_games()
    library.save()
    return fates


def _take_household(household: Household, backup: Backup) -> None:
    def is_news(player: Player) -> bool:
        # Someone known only from their games, as after the loss of the household file, has no drawing.
        known = household.players.get(player.id)
        if known is None:
            return True
        guessed = known.written().keys() <= {"id", "name", "colour"}
        return guessed and (known.name == player.name or player.merged_into is not None)

    household.remember(filter(is_news, backup.players))
    if not household.settings.written():
        household.set(**backup.settings.written())
