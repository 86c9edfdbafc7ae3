"""The remembered players: adding, editing and merging them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from storage.household.player import TRAITS, Player, PlayerHistory


class People:
    def __init__(self, change: Callable[[Callable[[], None]], None]) -> None:
        """Every edit goes through `change`, so that it can be redone after another process has saved."""
        self._change = change
        self.players: dict[str, Player] = {}
        self.history = PlayerHistory()

    @property
    def roster(self) -> list[Player]:
        return [player for player in self.players.values() if self.player(player.id) is player]

    def player(self, person_id: str) -> Player | None:
        """Who an id stands for today, following merges."""
        player, passed = self.players.get(person_id), {person_id: 0}
        while player and player.merged_into in self.players:
            if player.merged_into in passed:  # a cycle: one process merged A into B, another B into A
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

    def welcome(self, players: Iterable[Player]) -> None:
        """Add the players who aren't known yet, without overwriting any that another process added."""
        for player in players:
            if player.id not in self.players:
                self._change(partial(self._add, player))

    def merge(self, duplicate: str, into: str | None) -> None:
        """Count the games of `duplicate` as those of `into`. With None, undo the merge."""
        if into is None and (was := self.players[duplicate].merged_into):
            self.part(duplicate, was)
        else:
            self.remember([self.players[duplicate].changed(merged_into=into)])

    def part(self, one: str, other: str) -> None:
        """Record that these are two people, undoing a merge of them made here or on another phone."""
        for person, partner in ((one, other), (other, one)):
            if (player := self.players.get(person)) and player.merged_into == partner:
                self.remember([player.changed(merged_into=None)])
            elif player and player.merged_into is None:
                self._note_edit(person, "merged_into")
        self.tell_apart(one, other)

    def _note_edit(self, person: str, trait: str) -> None:
        self._change(lambda: self.history.note_edit(person, trait))

    def _add(self, player: Player) -> None:
        self.players.setdefault(player.id, player)

    def _update(self, before: Player | None, after: Player) -> None:
        saved = self.players.get(after.id)
        if before and saved and saved != before:
            # Another process changed this player too, so apply only the fields that were changed here.
            was = before.model_dump()
            ours = {key: value for key, value in after.model_dump().items() if was.get(key) != value}
            after = Player.read(saved.written() | ours)
        self.players[after.id] = after
