"""Importing a backup's players. Where two phones differ on a player's trait, the later edit wins."""

from collections.abc import Iterable, Mapping
from typing import Any

from companion.book.stats import Summary
from storage.household.namesakes import known_apart
from storage.household.people import People
from storage.household.player import TRAITS, Player, PlayerHistory
from storage.reader import Backup

# An edit time before any real one. It marks a difference as settled when neither phone timed its edit.
_LONG_AGO = 1
_LOOKS = ("name", "colour", "drawing")


def last_played(summaries: Iterable[Summary]) -> dict[str, str]:
    """When each player last played, as an ISO time by player id."""
    in_order = sorted(summaries, key=lambda summary: summary.updated)
    return {standing.person: summary.updated for summary in in_order for standing in summary.standings}


def welcome(people: People, backup: Backup) -> None:
    """Add the backup's unknown players, whom its games refer to, and its pairs of distinct namesakes."""
    history = backup.history
    for player in backup.players:
        known = people.players.get(player.id)
        if known is None or (_is_guessed(known, player) and not _edited(people.history, player.id)):
            people.adopt(player, _edited(history, player.id))
    for pair in history.apart:
        people.tell_apart(*pair)


def reconcile(people: People, backup: Backup, here: Mapping[str, str], there: Mapping[str, str]) -> int:
    """Take the backup's traits where they are newer, and return how many players changed.

    `here` and `there` are the `last_played` of this phone and of the backup.
    """
    history, updated = backup.history, 0
    unseen: list[tuple[str, str]] = []  # edits that the phone which merged the player hadn't seen
    for player in backup.players:
        known = people.players.get(player.id, player)
        ours, theirs = _edited(people.history, player.id), _edited(history, player.id)
        times = {trait: max(ours.get(trait, 0), theirs.get(trait, 0)) for trait in ours | theirs}
        taken: dict[str, Any] = {}
        for trait in TRAITS:
            mine, other = getattr(known, trait), getattr(player, trait)
            if mine == other:
                continue
            our_claim: tuple[object, ...] = (ours.get(trait, 0), repr(mine))
            their_claim: tuple[object, ...] = (theirs.get(trait, 0), repr(other))
            if trait not in times:  # neither side timed its edit, so go by who played last
                our_claim = (here.get(player.id, ""), mine not in (None, ""))
                their_claim = (there.get(player.id, ""), other not in (None, ""))
            if their_claim > our_claim:
                taken[trait] = other
            if trait in _LOOKS and trait in times and not (player if trait in taken else known).merged_into:
                unseen.append((player.id, trait))
            if trait not in times and their_claim[0] == our_claim[0]:
                times[trait] = _LONG_AGO
        people.adopt(known.changed(**taken) if taken else known, times)
        updated += bool(taken)
    for person, trait in unseen:
        _pass_on(people, person, trait)
    return updated


def join(people: People, pairs: Iterable[tuple[Player, Player]], summaries: Iterable[Summary]) -> None:
    """Merge the players whom two phones put in the same seat, unless they are known to be two people."""
    apart = known_apart(people, summaries)
    for pair in pairs:
        kept, double = sorted(
            (people.player(one.id) or one for one in pair), key=lambda one: (not one.drawing, one.id)
        )
        others = {(people.player(one) or kept).id for one in apart.get(kept.id, ())}
        if kept.id != double.id and double.id not in others:
            people.merge(double.id, kept.id)
            apart.setdefault(kept.id, set()).update(apart.get(double.id, ()))
            for trait in _LOOKS:
                _pass_on(people, double.id, trait)


def _pass_on(people: People, person: str, trait: str) -> None:
    """Copy an edited trait to the player that `person` was merged into, unless theirs is newer."""
    kept, edited = people.player(person), people.history.edited
    time = edited.get((person, trait), 0)
    if kept and time > max(_LONG_AGO, edited.get((kept.id, trait), 0)):
        people.adopt(kept.changed(**{trait: getattr(people.players[person], trait)}), {trait: time})


def _edited(history: PlayerHistory, person: str) -> dict[str, int]:
    return {trait: history.edited[person, trait] for trait in TRAITS if (person, trait) in history.edited}


def _is_guessed(known: Player, player: Player) -> bool:
    """Whether `known` is only a stand-in for `player`, rebuilt from games after a lost household file."""
    guessed = known.written().keys() <= {"id", "name", "colour"}
    return guessed and (known.name == player.name or player.merged_into is not None)
