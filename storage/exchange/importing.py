"""Taking in backups and records."""

from collections import Counter
from collections.abc import Sequence

from companion.words import joined, phrase, plural
from storage.exchange.family import Family, Fate, course_of, family_name, id_from_set_up
from storage.exchange.seating import Seating
from storage.household import Household, Player
from storage.library import Library
from storage.reader import Backup, Parcel


def in_words(fates: Counter[Fate]) -> str:
    lines = {
        Fate.ADDED: plural("{n} game added", "{n} games added", fates[Fate.ADDED]),
        Fate.CONTINUED: plural("{n} game continued", "{n} games continued", fates[Fate.CONTINUED]),
        Fate.COPIED: plural(
            "{n} game kept as a copy, beside a game with the same id that differs",
            "{n} games kept as a copy, beside a game with the same id that differs",
            fates[Fate.COPIED],
        ),
        Fate.KNOWN: plural("{n} game already here", "{n} games already here", fates[Fate.KNOWN]),
    }
    return joined("; ", (line for fate, line in lines.items() if fates[fate])) or phrase("No games")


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
