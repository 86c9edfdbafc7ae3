"""What one game leaves for the next: head starts, who is young, and the cards that the family has named."""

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
    before = games.get(key, {})
    starts = [pair for pair in before.items() if pair[0] not in given]
    for person, start in given.items():
        if start != options.usual_start or person in before:
            starts.append((person, None if start == options.usual_start else start))
    if starts or key in games:
        others = [pair for pair in games.items() if pair[0] != key][1 - GAMES_KEPT :]
        household.set(head_starts=dict(others) | {key: dict(starts[-HEAD_STARTS_KEPT:])})


def remember_marks(household: Household, match: Match[Any]) -> None:
    for option in match.game.personal_options:
        marked, seats = household.settings.marked, getattr(match.options, option)
        before = marked.get(option, {})
        given = {person.id: seat in seats for seat, person in enumerate(match.head.people)}
        marks = [pair for pair in before.items() if pair[0] not in given]
        marks += [(person, mark) for person, mark in given.items() if mark or person in before]
        if marks:
            household.set(marked=marked | {option: dict(marks[-HEAD_STARTS_KEPT:])})


def remember_cards(household: Household, match: Match[Any], moves: Iterable[Move]) -> None:
    for card in filter(None, map(match.game.named_card, moves)):
        cards = [*(other for other in household.settings.named_cards if other.label != card.label), card]
        household.set(named_cards=[one.written() for one in cards[-NAMED_CARDS_KEPT:]])
