"""Taking in backups and records."""

from collections import Counter
from collections.abc import Generator, Sequence
from typing import Any

from companion.match import Match
from storage.exchange import roster
from storage.exchange.merging import Merger
from storage.exchange.report import Fate, Report
from storage.library import Library
from storage.namesakes import namesakes
from storage.reader import Parcel, Progress, finish


def take_in(library: Library, parcels: Sequence[Parcel]) -> Counter[Fate]:
    """Import files that have all been read, so a bad one has stopped it before now. Raises OSError."""
    return finish(taking_in(library, parcels)).fates


def taking_in(library: Library, parcels: Sequence[Parcel]) -> Generator[Progress, None, Report]:
    """`take_in`, a game at a time."""
    report, household, before = Report(), library.household, library.summaries()
    known, here = set(household.players), roster.last_played(before)
    for parcel in parcels:
        if parcel.backup:
            roster.welcome(household, parcel.backup)
    library.save()
    merger, total = Merger(library, before), sum(len(parcel.matches) for parcel in parcels)
    for file_number, parcel in enumerate(parcels):
        there: dict[str, str] = {}
        for match in parcel.matches:
            # A game at a time, so that a table playing from this folder isn't kept waiting.
            with library.disk.locked():
                fate, game_id = merger.take_in(match, file_number)
                library.index(game_id)
            report.games.append((fate, game_id))
            _note_play(there, match)
            yield Progress(len(report.games), total)
        if parcel.backup:
            report.players_updated += roster.reconcile(household, parcel.backup, here, there)
        here |= {person: max(time, here.get(person, "")) for person, time in there.items()}
    library.rename_players()
    after = library.summaries()
    restored = sum(one.counts for one in after) - sum(one.counts for one in before)
    if restored > 0 and all(parcel.backup for parcel in parcels):  # which need no reminder to back them up
        household.set(finished_at_reminder=household.settings.finished_at_reminder + restored)
    library.save()
    # A later entry may have brought the choice that was made on the other phone.
    undecided = {summary.copy_of for summary in after if summary.needs_choice}
    report.games = [
        (Fate.UPDATED if fate is Fate.FORKED and game_id not in undecided else fate, game_id)
        for fate, game_id in report.games
    ]
    report.new_namesakes = [
        one.name for one, other in namesakes(household, after) if one.id in known and other.id not in known
    ]
    return report


def _note_play(last_played: dict[str, str], match: Match[Any]) -> None:
    if time := match.head.updated or match.head.started:
        for _, person in match.seats:
            if person:
                last_played[person.id] = max(time.isoformat(), last_played.get(person.id, ""))
