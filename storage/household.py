"""The remembered players and the settings."""

import secrets
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from companion.moves import Person
from companion.reading import Id, Malformed, Name, Switch, Tolerant, one_of
from companion.record import FORMAT, NewerFormat, check_format
from storage.atomic import Damaged, DocumentFile
from storage.disk import Disk, cause

NAME = "household.json"


def new_id() -> str:
    return secrets.token_hex(6)


class Player(Person):
    name: Name
    merged_into: Id | None = None

    @property
    def person(self) -> Person:
        return Person(id=self.id, colour=self.colour, drawing=self.drawing)


class Settings(Tolerant):
    theme: Annotated[Literal["system", "light", "dark"], one_of("system", "light", "dark")] = "system"
    sound: Switch = True
    vibration: Switch = True
    calm: Switch = False
    face_to_face: Switch = False
    real_dice: Switch = False
    hands_as_cards: Switch = False
    current_game: Id | None = None
    last_group: list[Id] = Field(default_factory=list)
    last_options: dict[str, dict[str, Any]] = Field(default_factory=dict)


class Contents(Tolerant):
    players: list[Player] = Field(default_factory=list)
    settings: Settings = Field(default_factory=Settings)


class Household:
    def __init__(self, disk: Disk, report: Callable[[str], None]) -> None:
        self._disk = disk
        self._report = report
        self._file = DocumentFile(disk, NAME, "household")
        self._untouchable = False
        # Changes not yet on disk. They are made again on top of whatever another process saved.
        self._pending: list[Callable[[], None]] = []
        self.players: dict[str, Player] = {}
        self.settings = Settings()
        self.refresh()

    def refresh(self) -> None:
        try:
            if self._untouchable or not self._file.storage.changed_elsewhere():
                return
            check_format(self._file.storage.read())
            document = self._file.get() or {}
            check_format(document)
            contents = Contents.read(document)
        except NewerFormat as error:
            self._untouchable = True
            self._report(f"The players and settings were left as they are: {error}.")
        except (Damaged, Malformed) as error:
            try:
                place = self._file.set_aside()
                self._report(f"The players and settings were damaged ({error}) and are kept as {place}.")
            except OSError:
                self._untouchable = True
                self._report(f"The players and settings in {NAME} are damaged ({error}).")
        except OSError as error:
            self._untouchable = True
            self._report(f"The players and settings can't be read: {cause(error)}.")
        else:
            self.players = {player.id: player for player in contents.players}
            self.settings = contents.settings
            for change in self._pending:
                change()

    def written(self) -> dict[str, Any]:
        return {
            "players": [player.written() for player in self.players.values()],
            "settings": self.settings.written(),
        }

    @property
    def roster(self) -> list[Player]:
        return [player for player in self.players.values() if self.player(player.id) is player]

    def player(self, person_id: str) -> Player | None:
        """Who an id stands for today, following merges."""
        player, passed = self.players.get(person_id), {person_id}
        while player and player.merged_into in self.players and player.merged_into not in passed:
            passed.add(player.merged_into)
            player = self.players[player.merged_into]
        return player

    def same_as(self) -> dict[str, str]:
        return {person: player.id for person in self.players if (player := self.player(person))}

    def names(self) -> dict[str, str]:
        return {person: player.name for person in self.players if (player := self.player(person))}

    def remember(self, players: Iterable[Player]) -> None:
        changed = {player.id: player for player in players if self.players.get(player.id) != player}
        if changed:
            self._change(lambda: self.players.update(changed))

    def merge(self, duplicate: str, into: str | None) -> None:
        """Count one entry's games as another's; None parts them again."""
        self.remember([self.players[duplicate].changed(merged_into=into)])

    def set(self, **settings: object) -> None:
        def change() -> None:
            self.settings = self.settings.changed(**settings)

        if self.settings.changed(**settings) != self.settings:
            self._change(change)

    def save(self) -> None:
        """Raises OSError, and then keeps the changes for the next try."""
        if self._pending and not self._untouchable:
            with self._disk.locked():
                self.refresh()
                if not self._untouchable:
                    self._file.put({"format": FORMAT} | self.written())
                    self._pending.clear()

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self._pending.append(change)
