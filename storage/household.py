"""The remembered players and the settings."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, field_validator

from companion.game.moves import Moment, Person
from companion.game.named_card import NamedCard
from companion.reading import Id, Malformed, Name, Signed, Switch, Tolerant, Whole, one_of
from companion.record.migration import is_older, with_keys_freed
from companion.record.model import FORMAT, NewerFormat, format_in
from companion.words import figure, phrase, words_of
from storage.atomic import Damaged, DocumentFile
from storage.disk import Disk, cause
from storage.people import TRAITS, Apart, Edited, PlayerHistory

NAME = "household.json"
HEAD_STARTS_KEPT = 200
GAMES_KEPT = 100


def new_id() -> str:
    return secrets.token_hex(6)


class Player(Person):
    quiet_keys: ClassVar[frozenset[str]] = frozenset({"hidden"})

    name: Name
    merged_into: Id | None = None
    # Even someone who is removed keeps an entry, or an old backup would bring them back.
    hidden: Switch = False

    @classmethod
    def of(cls, name: str, person: Person) -> Self:
        return cls(id=person.id, name=name, colour=person.colour, drawing=person.drawing)

    @property
    def person(self) -> Person:
        return Person(id=self.id, colour=self.colour, drawing=self.drawing)


def _few_players(starts: object) -> object:
    if isinstance(starts, dict) and len(starts) > HEAD_STARTS_KEPT:
        raise ValueError(phrase("{number} head starts are too many", number=figure(len(starts))))
    return starts


class Settings(Tolerant):
    quiet_keys: ClassVar[frozenset[str]] = frozenset({"marked"})

    theme: Annotated[Literal["system", "light", "dark"], one_of("system", "light", "dark")] = "system"
    sound: Switch = True
    vibration: Switch = True
    calm: Switch = False
    face_to_face: Switch = False
    real_dice: Switch = False
    hands_as_cards: Switch = False
    odds: Switch = True
    current_game: Id | None = None
    last_group: list[Id] = Field(default_factory=list, fail_fast=True)
    last_options: dict[str, dict[str, Any]] = Field(default_factory=dict)
    head_starts: dict[str, Annotated[dict[Id, Signed | None], BeforeValidator(_few_players)]] = Field(
        default_factory=dict
    )  # by title and player; None once it is taken away, so that no backup brings it back
    marked: dict[str, Annotated[dict[Id, Switch], BeforeValidator(_few_players)]] = Field(
        default_factory=dict
    )  # by option, such as "young", and player
    named_cards: list[NamedCard] = Field(default_factory=list, fail_fast=True)  # the latest last
    last_backup: Moment | None = None
    finished_at_reminder: Whole = 0  # games, at the last backup or the last "Not now"

    @field_validator("last_options", "head_starts", "marked", mode="before")
    @classmethod
    def _few(cls, games: object) -> object:
        # pydantic would describe every bad entry before it looked at their number.
        if isinstance(games, dict) and len(games) > GAMES_KEPT:
            raise ValueError(phrase("{number} games are too many", number=figure(len(games))))
        return games


# They say nothing about another device, so no backup holds them.
OF_THIS_DEVICE = ("last_backup", "finished_at_reminder")


class Contents(Tolerant):
    quiet_keys: ClassVar[frozenset[str]] = frozenset({"edited", "apart"})

    players: list[Player] = Field(default_factory=list, fail_fast=True)
    settings: Settings = Field(default_factory=Settings)
    edited: Edited = Field(default_factory=list)
    apart: Apart = Field(default_factory=list)

    @property
    def history(self) -> PlayerHistory:
        return PlayerHistory(self.edited, self.apart)


def migrated_contents(data: dict[str, Any]) -> dict[str, Any]:
    """Of a household's file or a backup. Raises NewerFormat."""
    if not is_older(data):
        return data
    contents = with_keys_freed(data, Contents, {})
    if isinstance(settings := contents.get("settings"), dict):
        contents["settings"] = with_keys_freed(settings, Settings, {}, new=Settings.quiet_keys)
    if isinstance(players := contents.get("players"), list):
        anyone = {"id": "a", "name": "A"}
        contents["players"] = [
            with_keys_freed(one, Player, anyone) if isinstance(one, dict) else one for one in players
        ]
    return contents


class Household:
    def __init__(self, disk: Disk, report: Callable[[str], None]) -> None:
        self._disk = disk
        self._report = report
        self._file = DocumentFile(disk, NAME, "household")
        self._untouchable = False
        # Changes not yet on disk. They are made again on top of whatever another process saved.
        self._pending: list[Callable[[], None]] = []
        self.players: dict[str, Player] = {}
        self.history = PlayerHistory()
        self.settings = Settings()
        self.edition = 0  # rises whenever any of this may have changed
        self.refresh()

    def refresh(self) -> None:
        """Take in what other processes saved. A file that couldn't be used is tried again each time."""
        try:
            if self._untouchable or self._file.storage.changed_elsewhere():
                self._load()
        except NewerFormat as error:
            self._leave_alone(
                phrase("The players and settings were left as they are: {why}.", why=words_of(error))
            )
        except (Damaged, Malformed) as error:
            try:
                place = self._file.set_aside()
            except OSError:
                self._leave_alone(
                    phrase(
                        "The players and settings in {file} are damaged ({why}).",
                        file=NAME,
                        why=words_of(error),
                    )
                )
            else:
                self._report(
                    phrase(
                        "The players and settings were damaged ({why}) and are kept as {place}.",
                        why=words_of(error),
                        place=place,
                    )
                )
                self._start_afresh()
        except OSError as error:
            self._leave_alone(phrase("The players and settings can't be read: {why}.", why=cause(error)))

    def _load(self) -> None:
        format_in(self._file.storage.read())
        document = self._file.get()
        if document is None:
            self._start_afresh()
            return
        contents = Contents.read(migrated_contents(document))
        self._untouchable = False
        self.players = {player.id: player for player in contents.players}
        self.history = contents.history
        self.settings = contents.settings
        self.edition += 1
        for change in self._pending:
            change()

    def _start_afresh(self) -> None:
        """There is no file any more, so what we hold is the best copy, and the next save writes it."""
        self._untouchable = False
        self._pending.append(lambda: None)

    def _leave_alone(self, problem: str) -> None:
        if not self._untouchable:
            self._report(problem)
        self._untouchable = True

    def written(self) -> dict[str, Any]:
        return {
            "players": [player.written() for player in self.players.values()],
            "settings": self.settings.written(),
        } | self.history.written()

    def backed_up(self) -> dict[str, Any]:
        settings = {key: value for key, value in self.settings.written().items() if key not in OF_THIS_DEVICE}
        return self.written() | {"settings": settings}

    @property
    def roster(self) -> list[Player]:
        return [player for player in self.players.values() if self.player(player.id) is player]

    def player(self, person_id: str) -> Player | None:
        """Who an id stands for today, following merges."""
        player, passed = self.players.get(person_id), {person_id: 0}
        while player and player.merged_into in self.players:
            if player.merged_into in passed:  # two processes merged a pair, each the other way
                return self.players[min(list(passed)[passed[player.merged_into] :])]
            passed[player.merged_into] = len(passed)
            player = self.players[player.merged_into]
        return player

    def same_as(self) -> dict[str, str]:
        return {person: player.id for person in self.players if (player := self.player(person))}

    def remember(self, players: Iterable[Player]) -> None:
        for player in players:
            if (before := self.players.get(player.id)) != player:
                self._change(partial(self._update, before, player))
                for trait in TRAITS:
                    if before and getattr(before, trait) != getattr(player, trait):
                        self._note_edit(player.id, trait)

    def adopt(self, player: Player, edited: Mapping[str, int]) -> None:
        """Take a player as another phone has them, with the times at which their traits were edited."""
        if (before := self.players.get(player.id)) != player:
            self._change(partial(self._update, before, player))
        times = {(player.id, trait): time for trait, time in edited.items()}
        if not times.items() <= self.history.edited.items():
            self._change(lambda: self.history.edited.update(times))

    def tell_apart(self, one: str, other: str) -> None:
        if (pair := (min(one, other), max(one, other))) not in self.history.apart:
            self._change(lambda: self.history.apart.add(pair))

    def _note_edit(self, person: str, trait: str) -> None:
        self._change(lambda: self.history.note_edit(person, trait))

    def welcome(self, players: Iterable[Player]) -> None:
        """Remember those who aren't known yet, here or to another process."""
        for player in players:
            if player.id not in self.players:
                self._change(partial(self._add, player))

    def _add(self, player: Player) -> None:
        self.players.setdefault(player.id, player)

    def _update(self, before: Player | None, after: Player) -> None:
        saved = self.players.get(after.id)
        if before and saved and saved != before:
            # Another process changed this player too. Only what was changed here is laid over that.
            was = before.model_dump()
            ours = {key: value for key, value in after.model_dump().items() if was.get(key) != value}
            after = Player.read(saved.written() | ours)
        self.players[after.id] = after

    def merge(self, duplicate: str, into: str | None) -> None:
        """Count one entry's games as another's; None parts them again."""
        if into is None and (was := self.players[duplicate].merged_into):
            self.part(duplicate, was)
        else:
            self.remember([self.players[duplicate].changed(merged_into=into)])

    def part(self, one: str, other: str) -> None:
        """They are two people, whatever this phone or another has said before."""
        for person, partner in ((one, other), (other, one)):
            if (player := self.players.get(person)) and player.merged_into == partner:
                self.remember([player.changed(merged_into=None)])
            elif player and player.merged_into is None:
                self._note_edit(person, "merged_into")
        self.tell_apart(one, other)

    def set(self, /, **settings: object) -> None:
        def changed() -> Settings:
            return Settings.read(self.settings.written() | settings)

        def change() -> None:
            self.settings = changed()

        if changed() != self.settings:
            self._change(change)

    def save(self) -> None:
        """Raises OSError, and then keeps the changes for the next try."""
        if self._pending:
            with self._disk.locked():
                self.refresh()
                if not self._untouchable:
                    self._file.put({"format": FORMAT} | self.written())
                    self._pending.clear()

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self.edition += 1
        self._pending.append(change)
