"""Starting, resuming and putting away whole games. All of it is the host's to do."""

from collections.abc import Sequence
from typing import Any

from companion.match import Match
from storage.household import Player, new_id
from storage.library import Library
from views.phone import Phone


def players_in(library: Library, match: Match[Any]) -> list[Player]:
    """Each seat's player as the household knows them today."""
    players = []
    for seat, (name, person) in enumerate(match.seats):
        known = library.household.player(person.id) if person else None
        fields = person.written() if person else {"id": new_id(), "colour": seat}
        players.append(known or Player.read(fields | {"name": name}))
    return players


def start(phone: Phone, game: str, players: Sequence[Player], options: dict[str, Any]) -> None:
    def work(library: Library) -> str:
        match = library.create(game, players, options)
        library.household.set(
            current_game=match.id,
            last_group=[player.id for player in players],
            last_options=library.household.settings.last_options | {game: match.options.written()},
        )
        return match.id

    phone.go(f"/game/{phone.live.manage(phone.origin, work)}")
    phone.ignore_double_tap()


def rematch(phone: Phone, match: Match[Any]) -> None:
    from views.games.catalogue import cover_of
    from views.widgets.options import reseated

    everyone = players_in(phone.library, match)
    staying = match.state.present if len(match.state.present) > 1 else range(len(match.head.players))
    seats = {old: new for new, old in enumerate(staying)}
    options = reseated(match.options.written(), cover_of(match.head.game).seat_options, seats)
    start(phone, match.head.game, [everyone[seat] for seat in staying], options)


def take_up(phone: Phone, match: Match[Any]) -> None:
    """Make an unfinished game the one to resume, and the one that guests see."""
    if match.head.status != "playing" or match.head.deleted:
        _note(phone, match.id, status="playing", deleted=False)
    phone.prefer(current_game=match.id)


def shelve(phone: Phone, game_id: str, status: str) -> None:
    _put_away(phone, game_id, status=status)
    if status == "abandoned":
        phone.say("Abandoned. It counts for nothing, and the record book can still open it.")


def delete(phone: Phone, game_id: str) -> None:
    _put_away(phone, game_id, deleted=True)
    phone.say("Deleted. The record book can restore it.")


def restore(phone: Phone, game_id: str) -> None:
    _note(phone, game_id, deleted=False)


def _put_away(phone: Phone, game_id: str, **fields: object) -> None:
    _note(phone, game_id, **fields)
    if phone.settings.current_game == game_id:
        phone.prefer(current_game=None)
    phone.go("/")
    phone.ignore_double_tap()


def _note(phone: Phone, game_id: str, **fields: object) -> None:
    phone.live.manage(
        phone.origin, lambda library: library.change(game_id, lambda match: match.note(**fields))
    )
