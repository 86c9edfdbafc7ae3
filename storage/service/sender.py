"""Who sent a command. This comes from the connection, so a command can't claim another sender."""

from dataclasses import dataclass

from companion.game import Refused
from companion.game.moves import Author
from companion.words import phrase


@dataclass(frozen=True)
class Sender:
    phone: str
    guest: bool = False
    author: Author | None = None  # recorded on the sender's moves while the table is shared

    def check_host(self) -> None:
        if self.guest:
            raise Refused(phrase("Only the host's phone can do that."))
