"""Taking in a backup's players. Of two names, looks or merges, the one that was edited last holds."""

from collections.abc import Iterable, Mapping
from typing import Any

from companion.stats import Summary
from storage.household import OF_THIS_DEVICE, Household, Player
from storage.people import TRAITS, PlayerHistory
from storage.reader import Backup

# Earlier than any real edit. It settles a difference between two phones that have no time for it.
_LONG_AGO = 1


def last_played(summaries: Iterable[Summary]) -> dict[str, str]:
    """By player, as ISO times."""
    in_order = sorted(summaries, key=lambda summary: summary.updated)
    return {standing.person: summary.updated for summary in in_order for standing in summary.standings}


def welcome(household: Household, backup: Backup) -> None:
    """What is new here, which the backup's games need first."""
    history = PlayerHistory.read(backup)
    for player in backup.players:
        known = household.players.get(player.id)
        if known is None or (_is_guessed(known, player) and not _edited(household.history, player.id)):
            household.adopt(player, _edited(history, player.id))
    for pair in history.apart:
        household.tell_apart(*pair)
    if not household.backed_up()["settings"]:
        settings = backup.settings.written()
        household.set(**{key: value for key, value in settings.items() if key not in OF_THIS_DEVICE})


def reconcile(household: Household, backup: Backup, here: Mapping[str, str], there: Mapping[str, str]) -> int:
    """Returns how many players changed. `here` and `there` are each side's `last_played`."""
    history, updated = PlayerHistory.read(backup), 0
    for player in backup.players:
        known = household.players.get(player.id, player)
        ours, theirs = _edited(household.history, player.id), _edited(history, player.id)
        times = {trait: max(ours.get(trait, 0), theirs.get(trait, 0)) for trait in ours | theirs}
        taken: dict[str, Any] = {}
        for trait in TRAITS:
            mine, other = getattr(known, trait), getattr(player, trait)
            if mine == other:
                continue
            our_claim: tuple[object, ...] = (ours.get(trait, 0), repr(mine))
            their_claim: tuple[object, ...] = (theirs.get(trait, 0), repr(other))
            if trait not in times:  # the first release kept no times, so go by who played last
                our_claim = (here.get(player.id, ""), mine not in (None, ""))
                their_claim = (there.get(player.id, ""), other not in (None, ""))
            if their_claim > our_claim:
                taken[trait] = other
            if trait not in times and their_claim[0] == our_claim[0]:
                times[trait] = _LONG_AGO
        household.adopt(known.changed(**taken) if taken else known, times)
        updated += bool(taken)
    return updated


def _edited(history: PlayerHistory, person: str) -> dict[str, int]:
    return {trait: history.edited[person, trait] for trait in TRAITS if (person, trait) in history.edited}


def _is_guessed(known: Player, player: Player) -> bool:
    """Someone known only from their games, as after the loss of the household file, has no drawing."""
    guessed = known.written().keys() <= {"id", "name", "colour"}
    return guessed and (known.name == player.name or player.merged_into is not None)
