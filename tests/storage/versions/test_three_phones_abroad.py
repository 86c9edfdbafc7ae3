"""Three phones in three zones, with namesakes and paper scores. After a full swap their books agree."""

import csv
import io
from datetime import UTC, datetime, timedelta, timezone
from itertools import count, permutations
from random import Random

import pytest

from companion.game import Refused
from storage.exchange import backup_file, record_file, take_in
from storage.exchange.spreadsheet import results_file
from storage.household.player import Player
from storage.library import Library
from storage.reader import read_parcel
from storage.service.commands import Amend, Annotate, EditPlayer, Mark, Play, SortNamesakes, Start, Undo
from storage.service.game_service import GameService
from storage.service.sender import Sender
from tests.storage.shelf import MemoryDisk, as_json
from tests.storage.versions.test_three_phones import HISTORIES

ZONES = {"AAA5": -5, "BBB0": 0, "CCC-13": 13, "DDD10": -10}
NAMES = ("Sam", "Sam", "Ana", "Zoë")
HOST = Sender("phone", False, None)


class Family:
    """A game is known here by its title, which is its own, or for paper scores by its first score."""

    def __init__(self, seed, clock, zone, monkeypatch):
        self.chance, self.numbers, self.clock, self.zone = Random(seed), count(1), clock, zone
        self.phones = [Library(MemoryDisk()) for _ in range(3)]
        self.services = list(map(GameService, self.phones))
        self.zones = self.chance.sample(list(ZONES), 3)
        self.papers, self.files, self.days = [], [], {}
        monkeypatch.setattr("secrets.token_hex", lambda size: self.chance.randbytes(size).hex())

    def pick_up(self, at):
        self.at, self.phone = at, self.phones[at]
        self.zone(self.zones[at])

    def send(self, command):
        self.services[self.at].send(command, HOST)

    def today(self):
        return self.clock.now().astimezone(timezone(timedelta(hours=ZONES[self.zones[self.at]]))).date()

    async def live(self, steps):
        deeds = {
            self.play: 5, self.enter_again: 4, self.redate: 1, self.delete: 1, self.write_on_paper: 3,
            self.type_in: 5, self.rename: 2, self.answer: 1, self.travel: 2, self.give: 5, self.take: 6,
        }  # fmt: skip
        for _ in range(steps):
            self.clock.wait(timedelta(minutes=self.chance.choice((1, 50, 700, 3000))))
            self.pick_up(self.chance.randrange(3))
            self.chance.choices(list(deeds), list(deeds.values()))[0]()
            await self.services[self.at].saved()

    def on(self, game_id):
        return {"game": game_id, "revision": self.phone.find(game_id).head.revision}

    def round(self):
        return {"do": "round", "scores": [self.chance.randrange(9), self.chance.randrange(9)]}

    def play(self):
        known = [Player(id=f"p{self.at}{n}", name=name, drawing="cat-tabby") for n, name in enumerate(NAMES)]
        players = [self.phone.household.people.player(one.id) or one for one in self.chance.sample(known, 2)]
        game_id = f"g{next(self.numbers)}"
        options = {"title": game_id, "rounds": 1}
        self.send(Start(game=game_id, kind="score-sheet", players=players, options=options))
        self.send(Play(**self.on(game_id), moves=[self.round()]))
        self.days[game_id] = {str(self.today())}

    def some_game(self):
        games = sorted(one.id for one in self.phone.summaries() if one.counts and one.id.startswith("g"))
        return self.chance.choice(games) if games else None

    def enter_again(self):
        if game_id := self.some_game():
            self.send(Amend(**self.on(game_id), moves=()))
            self.send(Play(**self.on(game_id), moves=[self.round()]))
            for _ in range(self.chance.choice((0, 2))):
                self.send(Undo(**self.on(game_id)))

    def redate(self):
        if game_id := self.some_game():
            with pytest.raises(Refused, match="hasn't come yet"):
                self.send(Annotate(**self.on(game_id), day=self.today() + timedelta(2)))
            self.send(Annotate(**self.on(game_id), day=(day := self.today() - timedelta(40))))
            self.days[game_id].add(str(day))

    def delete(self):
        if game_id := self.some_game():
            self.send(Mark(**self.on(game_id), how="deleted"))

    def write_on_paper(self):
        number, day = next(self.numbers), self.chance.choice(("", "2025-12-31", "2026-01-01"))
        time = self.chance.choice(("", "T23:30", "T20:00-05:00", "T00:30+09:00"))
        paper = {
            "format": self.chance.randint(2, 3),
            "game": "score-sheet",
            "players": list(self.chance.choice((NAMES[:2], NAMES[1:3], NAMES[2:]))),
            "options": {"title": "Paper", "rounds": 1},
            "moves": [{"do": "round", "scores": [number, 0]}],
            "started": day + time if day else None,
            "id": self.chance.choice((None, None, f"paper{number}")),
        }
        self.papers.append((f"Paper {number}", day, as_json(paper)))

    def type_in(self):
        if self.papers:
            name, day, paper = self.chance.choice(self.papers)
            take_in(self.phone, [read_parcel("paper", paper)])
            self.days[name] = {day}

    def rename(self):
        if roster := self.phone.household.people.roster:
            name = self.chance.choice((*NAMES, f"N{next(self.numbers)}"))
            self.send(EditPlayer(player=self.chance.choice(roster).changed(name=name)))

    def answer(self):
        for one, other in self.services[self.at].library(HOST).namesakes(self.phone.summaries())[:1]:
            self.send(SortNamesakes(**{self.chance.choice(("same", "different")): [(one.id, other.id)]}))

    def travel(self):
        self.zones[self.at] = self.chance.choice(list(ZONES))
        self.phone.disk.files.pop("index.json", None)
        self.phones[self.at] = Library(self.phone.disk)
        self.services[self.at] = GameService(self.phones[self.at])

    def give(self):
        games = list(self.phone.matches())
        whole = not games or self.chance.random() < 0.7
        self.files.append(backup_file(self.phone) if whole else record_file(self.chance.choice(games)))

    def take(self):
        if self.files:
            take_in(self.phone, [read_parcel("file", self.chance.choice(self.files[-4:]))])

    def swap_fully(self):
        for giver, taker in permutations(range(3), 2):
            self.pick_up(giver)
            backup = backup_file(self.phone)
            self.pick_up(taker)
            take_in(self.phone, [read_parcel("backup", backup)])

    def results(self, at):
        self.pick_up(at)
        return results_file(Library(self.phone.disk))


@pytest.mark.anyio
@pytest.mark.parametrize("seed", range(HISTORIES))
async def test_the_three_spreadsheets_are_identical_and_each_game_has_its_day(seed, clock, zone, monkeypatch):
    clock.set(datetime(2025, 12, 30, tzinfo=UTC))
    family = Family(seed, clock, zone, monkeypatch)
    await family.live(60)
    family.swap_fully()
    first, *others = map(family.results, range(3))
    assert others == [first, first]

    rows = list(csv.reader(io.StringIO(first.decode("utf-8-sig"))))[1::2]
    played = [(f"Paper {score}" if title == "Paper" else title, day) for day, title, _, score, *_ in rows]
    deleted = [one.id for one in family.phone.summaries() if one.deleted and not one.copy_of]
    assert sorted([*(name for name, _ in played), *deleted]) == sorted(family.days)
    assert [(name, day) for name, day in played if day not in family.days[name]] == []
