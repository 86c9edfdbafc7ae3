"""Starting, resuming and putting away games. Only the host may do these."""

from typing import Any, NamedTuple, Self

from companion.book.stats import Summary
from companion.match.view import MatchView
from companion.words import phrase
from storage.service.commands import Mark, Marking, Reconsider, Rematch, Start
from views.shell.phone import Phone

_PUT_AWAY: dict[str, str] = {
    "abandoned": phrase("Abandoned. It counts for nothing, and the record book can still open it."),
    "deleted": phrase("Deleted. The record book can restore it."),
}


class SetUpRoute(NamedTuple):
    kind: str
    like: str = ""  # the id of a game whose title and options are copied
    after: str = ""  # the id of a game whose players are seated

    @classmethod
    def read(cls, subject: str) -> Self:
        kind, *parts = subject.split("/")
        given = dict(zip(parts[::2], parts[1::2], strict=False))
        return cls(kind, given.get("like", ""), given.get("after", ""))

    def written(self) -> str:
        given = (f"/{word}/{game}" for word, game in (("like", self.like), ("after", self.after)) if game)
        return f"/new/{self.kind}{''.join(given)}"


def begin(phone: Phone, command: Start | Rematch) -> None:
    words = phone.holder.send(command)
    phone.navigator.go(f"/game/{phone.holder.shared_game}")  # not our id, if another screen was first
    if words:
        phone.messages.show(words)


def resume(phone: Phone, game_id: str) -> None:
    """Mark the game as resumed and open it. Reaching its screen by Back or a reload doesn't resume it."""
    if match := phone.holder.look(game_id):
        phone.holder.send(marking(match, "resumed"))
    phone.navigator.go(f"/game/{game_id}")


def restore(phone: Phone, summary: Summary) -> None:
    if summary.copy_of:
        phone.holder.send(Reconsider(game=summary.id))
    elif match := phone.holder.look(summary.id):
        phone.holder.send(marking(match, "restored"))
    phone.messages.show(phrase("Restored."))


def marking(match: MatchView[Any], how: Marking) -> Mark:
    return Mark(game=match.id, revision=match.head.revision, how=how)


def put_away(phone: Phone, command: Mark) -> None:
    phone.holder.send(command)
    phone.navigator.go("/")
    if command.how in _PUT_AWAY:
        phone.messages.show(_PUT_AWAY[command.how])
