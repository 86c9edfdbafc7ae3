"""One game's file: its record, and what Undo and Redo would do."""

from typing import Any

from companion.edits import Edit
from companion.match import Match
from companion.moves import ROLE_NAMES, Author
from companion.reading import Malformed
from companion.record import NewerFormat, check_format
from companion.words import phrase, words_of
from storage.atomic import Damaged, DocumentFile
from storage.collector import collector_paused
from storage.disk import Disk

GAMES = "games"


def file_name(game_id: str) -> str:
    return f"{GAMES}/{game_id}.json"


def id_in(name: str) -> str:
    return name.removeprefix(f"{GAMES}/").removesuffix(".json")


class GameFile(DocumentFile):
    def __init__(self, disk: Disk, game_id: str) -> None:
        super().__init__(disk, file_name(game_id), "game")
        self.game_id = game_id

    @collector_paused()
    def load(self) -> Match[Any] | None:
        """Raises Damaged or NewerFormat."""
        check_format(self.storage.read())
        document = self.get()
        if document is None:
            return None
        try:
            check_format(document)
            match: Match[Any] = Match.read(document["record"])
            match.undoable = [_edit(match, data) for data in document["undo"]]
            match.redoable = [_edit(match, data) for data in document["redo"]]
        except NewerFormat:
            raise
        except Malformed as error:
            raise Damaged(words_of(error)) from None
        except (KeyError, TypeError, ValueError, OverflowError):
            raise Damaged(phrase("part of the file is missing")) from None
        # A file copied by hand is a game of its own, and must never be saved over the original.
        match.note(id=self.game_id)
        return match

    def save(self, match: Match[Any]) -> None:
        record, edits = match.written(), (*match.undoable, *match.redoable)
        remembered = (match.game.format_of(move) for edit in edits for move in edit.put)
        self.put(
            {
                "format": max([record["format"], *remembered]),
                "record": record,
                "undo": [edit.written() for edit in match.undoable],
                "redo": [edit.written() for edit in match.redoable],
            }
        )


def _edit(match: Match[Any], data: dict[str, Any]) -> Edit:
    at, drop, put = (
        abs(int(data["at"])),
        abs(int(data["drop"])),
        tuple(map(match.game.read_move, data["put"])),
    )
    draft = match.game.draft_type.read(data["draft"]) if "draft" in data else None
    by = Author(*map(str, data["by"])) if "by" in data else None
    played_at = str(data["played_at"]) if "played_at" in data else None
    return Edit(at, drop, put, draft, by if by and (by.name or by.role in ROLE_NAMES) else None, played_at)
