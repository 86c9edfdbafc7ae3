"""Starting and putting away whole games, and where each leaves the phone. All of it is the host's to do."""

from typing import Any

from companion.match import Match
from companion.words import phrase
from storage.service.commands import Mark, Marking, Rematch, Start
from views.shell.phone import Phone

_PUT_AWAY: dict[str, str] = {
    "abandoned": phrase("Abandoned. It counts for nothing, and the record book can still open it."),
    "deleted": phrase("Deleted. The record book can restore it."),
}


def begin(phone: Phone, command: Start | Rematch) -> None:
    phone.holder.send(command)
    phone.navigator.go(f"/game/{command.new_game if isinstance(command, Rematch) else command.game}")


def marking(match: Match[Any], how: Marking) -> Mark:
    return Mark(game=match.id, revision=match.head.revision, how=how)


def put_away(phone: Phone, command: Mark) -> None:
    phone.holder.send(command)
    phone.navigator.go("/")
    if command.how in _PUT_AWAY:
        phone.messages.show(_PUT_AWAY[command.how])
