"""The household's file, kept in step with what other processes save."""

from collections.abc import Callable
from typing import Any

from companion.reading import Malformed
from companion.record.model import FORMAT, NewerFormat, format_in
from companion.words import phrase, words_of
from storage.files.disk import Disk, cause
from storage.files.document import Damaged, DocumentFile
from storage.files.repairs import Repairs
from storage.household.contents import Contents, migrated_contents
from storage.household.people import People
from storage.household.settings import OF_THIS_DEVICE, Settings

NAME = "household.json"


class Household:
    def __init__(self, disk: Disk, report: Callable[[str], None], repairs: Repairs) -> None:
        self._disk = disk
        self._report = report
        self._repairs = repairs
        self._file = DocumentFile(disk, NAME, "household")
        self._untouchable = False
        self._damage = ""  # what is wrong with the file, until it has been set aside
        # Changes not yet on disk. They are made again on top of whatever another process saved.
        self._pending: list[Callable[[], None]] = []
        self.people = People(self._change)
        self.settings = Settings()
        self.edition = 0  # rises whenever the players or the settings may have changed
        self.refresh()

    def refresh(self) -> None:
        """Take in what other processes saved. A file that couldn't be used is tried again each time."""
        try:
            if self._untouchable or self._file.storage.changed_elsewhere():
                self._damage = ""
                self._load()
        except NewerFormat as error:
            self._leave_alone(
                phrase("The players and settings were left as they are: {why}.", why=words_of(error))
            )
        except (Damaged, Malformed) as error:
            self._damage = words_of(error)
            self._repairs.need(NAME, self._set_aside)
        except OSError as error:
            self._leave_alone(phrase("The players and settings can't be read: {why}.", why=cause(error)))

    def _set_aside(self) -> None:
        why, self._damage = self._damage, ""
        if not why:
            return
        try:
            place = self._file.set_aside()
        except OSError:
            self._leave_alone(
                phrase("The players and settings in {file} are damaged ({why}).", file=NAME, why=why)
            )
            return
        if place:
            self._report(
                phrase(
                    "The players and settings were damaged ({why}) and are kept as {place}.",
                    why=why,
                    place=place,
                )
            )
            self._start_afresh()

    def _load(self) -> None:
        format_in(self._file.storage.read())
        document = self._file.get()
        if document is None:
            self._start_afresh()
            return
        contents = Contents.read(migrated_contents(document))
        self._untouchable = False
        self.people.players = {player.id: player for player in contents.players}
        self.people.history = contents.history
        self.settings = contents.settings
        self.edition += 1
        for change in self._pending:
            change()

    def _start_afresh(self) -> None:
        """There is no file, so have the next save write what is in memory."""
        self._untouchable = False
        self._pending.append(lambda: None)

    def _leave_alone(self, problem: str) -> None:
        if not self._untouchable:
            self._report(problem)
        self._untouchable = True

    def written(self) -> dict[str, Any]:
        return {
            "players": [player.written() for player in self.people.players.values()],
            "settings": self.settings.written(),
        } | self.people.history.written()

    def backed_up(self) -> dict[str, Any]:
        settings = {key: value for key, value in self.settings.written().items() if key not in OF_THIS_DEVICE}
        return self.written() | {"settings": settings}

    def set(self, /, **settings: object) -> None:
        def changed() -> Settings:
            return Settings.read(self.settings.written() | settings)

        def change() -> None:
            self.settings = changed()

        if changed() != self.settings:
            self._change(change)

    def save(self) -> None:
        """Write any changes. On OSError they are kept for the next try."""
        if self._pending:
            with self._disk.locked():
                self.refresh()
                self._set_aside()
                if not self._untouchable:
                    self._file.put({"format": FORMAT} | self.written())
                    self._pending.clear()

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self.edition += 1
        self._pending.append(change)
