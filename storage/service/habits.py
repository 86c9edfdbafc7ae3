"""What one game leaves for the next: head starts, and the cards that the family has named."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.match import Match
from companion.moves import Move
from storage.household import GAMES_KEPT, HEAD_STARTS_KEPT, Household, Player

NAMED_CARDS_KEPT = 60


def remember_head_starts(household: Household, match: Match[Any], players: Sequence[Player]) -> None:
    """They belong to a player, whatever their seat, and last through games that they miss."""
    games, options, key = household.settings.head_starts, match.options, match.title.key
    given = {player.id: options.start_of(seat) for seat, player in enumerate(players)}
    starts = [pair for pair in games.get(key, {}).items() if pair[0] not in given]
    starts += [pair for pair in given.items() if pair[1] != options.usual_start]
    if starts or key in games:
        others = [pair for pair in games.items() if pair[0] != key][1 - GAMES_KEPT :]
        household.set(head_starts=dict(others) | {key: dict(starts[-HEAD_STARTS_KEPT:])})


def remember_cards(household: Household, match: Match[Any], moves: Iterable[Move]) -> None:
    for card in filter(None, map(match.game.named_card, moves)):
        cards = [*(other for other in household.settings.named_cards if other.label != card.label), card]
        household.set(named_cards=[one.written() for one in cards[-NAMED_CARDS_KEPT:]])
