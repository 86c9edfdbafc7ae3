"""One game's file: its record, and what Undo and Redo would do."""

import re
from typing import Any

from companion.game.moves import ROLE_NAMES, Author
from companion.match import Match
from companion.match.edits import Edit
from companion.reading import ID_PATTERN, Malformed
from companion.record.migration import is_older, migrated_move
from companion.record.model import FORMAT, Dating, NewerFormat, format_in
from companion.words import phrase, words_of
from storage.files.collector import collector_paused
from storage.files.disk import Disk
from storage.files.document import Damaged, DocumentFile

GAMES_FOLDER = "games"


def file_name(game_id: str) -> str:
    return f"{GAMES_FOLDER}/{game_id}.json"


def id_in(name: str) -> str:
    return name.removeprefix(f"{GAMES_FOLDER}/").removesuffix(".json")


class GameFile(DocumentFile):
    def __init__(self, disk: Disk, game_id: str) -> None:
        super().__init__(disk, file_name(game_id), "game")
        self.game_id = game_id

    @collector_paused()
    def load(self) -> Match[Any] | None:
        """Raises Damaged or NewerFormat."""
        format_in(self.storage.read())
        document = self.get()
        if document is None:
            return None
        try:
            older = is_older(document)
            match: Match[Any] = Match.read(document["record"])
            match.undoable = [_edit(match, data, older) for data in document["undo"]]
            match.redoable = [_edit(match, data, older) for data in document["redo"]]
            match.from_elsewhere = document.get("from_elsewhere") is True
        except NewerFormat:
            raise
        except Malformed as error:
            raise Damaged(words_of(error)) from None
        except (KeyError, TypeError, ValueError, OverflowError):
            raise Damaged(phrase("part of the file is missing")) from None
        # The id comes from the file's name, so a file copied by hand is never saved over its original.
        if re.fullmatch(ID_PATTERN, self.game_id):  # `Summaries` renames a file with any other name
            match.note(id=self.game_id, order=match.head.order or 0)
        return match

    def save(self, match: Match[Any]) -> None:
        self.put(
            {
                "format": FORMAT,
                "record": match.written(),
                "undo": [edit.written() for edit in match.undoable],
                "redo": [edit.written() for edit in match.redoable],
                "from_elsewhere": match.from_elsewhere,
            }
        )


def _edit(match: Match[Any], data: dict[str, Any], older: bool) -> Edit:
    at, drop = abs(int(data["at"])), abs(int(data["drop"]))
    put = tuple(match.game.read_move(migrated_move(move) if older else move) for move in data["put"])
    draft = match.game.draft_type.read(data["draft"]) if "draft" in data else None
    by = Author(*map(str, data["by"])) if "by" in data else None
    dating = None
    if "dating" in data:
        dating = match.head.changed(**Dating(*data["dating"])._asdict()).dating
    return Edit(at, drop, put, draft, by if by and (by.name or by.role in ROLE_NAMES) else None, dating)
