"""Entries that may be one person, as when two phones each remember an Ana."""

from collections.abc import Iterable
from itertools import combinations

from companion.stats import Summary
from storage.household import Household, Player


def namesakes(household: Household, summaries: Iterable[Summary]) -> list[tuple[Player, Player]]:
    """At most one pair for each name, the one who was known here first."""
    by_name: dict[str, list[Player]] = {}
    for player in household.roster:
        if not player.hidden:
            by_name.setdefault(player.name.strip().casefold(), []).append(player)
    alike = [players for players in by_name.values() if len(players) > 1]
    if not alike:
        return []
    same_as = household.same_as()
    # Two who have sat at one table are two people.
    tables = [*household.history.apart, *([one.person for one in game.standings] for game in summaries)]
    met = {frozenset(pair) for table in tables for pair in combinations(map(same_as.get, table), 2)}
    unasked = (
        next((pair for pair in combinations(players, 2) if {pair[0].id, pair[1].id} not in met), None)
        for players in alike
    )
    return [pair for pair in unasked if pair]
