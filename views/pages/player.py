"""One player's page in the record book."""

import flet as ft

from companion.catalogue import GAMES
from companion.stats import Career
from storage.household import Player
from storage.library import Library
from views.games.catalogue import STYLES, cover_of
from views.pages.players import CareerScreen
from views.phone import Phone
from views.screen import Do
from views.widgets.kit import MIDDLE, Key, art, avatar, card, heading, keys, numeral, quiet, spoken, text
from views.widgets.names import edit_player, look_of, looks_of
from views.widgets.page import TopBar, nothing_here, page
from views.widgets.sheets import Choices, PickPlayer

RIVALS_SHOWN = 12


def _fact(label: str, value: str) -> ft.Control:
    return spoken(f"{label}: {value}", ft.Row([text(label, 15, expand=True), text(value, 15, bold=True)]))


class PlayerPage(CareerScreen):
    def __init__(self, phone: Phone, person: str) -> None:
        super().__init__(phone)
        self.person = person

    def draw(self) -> ft.Control:
        phone, player = self.phone, self.household.player(self.person)
        back = Do(phone.go, "/players")
        if player is None:
            return page(
                phone, TopBar("No such player", "", back), [nothing_here("Nobody is remembered here.")]
            )
        career = self.career(player.id)
        body = [self._totals(player, career), *self._games(career), *self._rivals(career)]
        others = len(self.household.roster) > 1
        merge = Key("Same person as", Do(self.pick_double, player) if others else None, size=15)
        body.append(keys(Key("Name and look", Do(edit_player, phone, player), size=15), merge))
        for double in self.household.players.values():
            if double.merged_into == player.id:
                body.append(
                    keys(Key(f"Part from {double.name} again", Do(self.merge, double.id, None), size=15))
                )
        return page(phone, TopBar(look_of(player).name, "", back), body)

    def _totals(self, player: Player, career: Career) -> ft.Control:
        totals = {"Played": career.plays, "Won": career.wins, "Win rate": f"{career.win_rate:.0%}"}
        columns = (
            spoken(
                f"{label}: {value}",
                ft.Column(
                    [numeral(value, 28, room=58), quiet(label, 13, centre=True)],
                    spacing=0,
                    horizontal_alignment=MIDDLE,
                ),
                expand=True,
            )
            for label, value in totals.items()
        )
        return card(
            ft.Row([avatar(look_of(player), 72), *columns], spacing=4),
            _fact("Wins in a row now", str(career.streak)),
            _fact("Most wins in a row", str(career.longest_streak)),
        )

    def _games(self, career: Career) -> list[ft.Control]:
        cards = []
        for game, entry in GAMES.items():
            if record := career.games.get(game):
                lines = [
                    ("Won", f"{record.wins} of {record.plays}"),
                    *cover_of(game).feat_lines(record.feats, record.best_score or 0),
                ]
                top = ft.Row([art(STYLES[game].picture, 36), heading(entry.title, 18, expand=True)])
                cards.append(card(top, *(_fact(*line) for line in lines), spacing=3))
        return cards

    def _rivals(self, career: Career) -> list[ft.Control]:
        lines = []
        most_met = sorted(
            career.rivals.items(), key=lambda pair: -(pair[1].ahead + pair[1].level + pair[1].behind)
        )
        for person, rivalry in most_met[:RIVALS_SHOWN]:
            if rival := self.household.player(person):
                look = look_of(rival)
                score = text(f"{rivalry.ahead} – {rivalry.level} – {rivalry.behind}", bold=True)
                record = f"ahead {rivalry.ahead}, level {rivalry.level}, behind {rivalry.behind}"
                words = f"Against {look.name}: {record}"
                lines.append(
                    spoken(words, ft.Row([avatar(look, 30), text(look.name, lines=1, expand=True), score]))
                )
        return (
            [card(heading("Head to head", 18), quiet("Finished ahead – level – behind"), *lines)]
            if lines
            else []
        )

    def pick_double(self, player: Player) -> None:
        others = [other for other in self.household.roster if other is not player]
        looks = looks_of(others)
        title = f"Whose games are {player.name}'s too?"
        self.phone.open(
            PickPlayer, self.phone, title, looks, lambda index: self.offer_merge(others[index], player)
        )

    def offer_merge(self, double: Player, into: Player) -> None:
        merge = Do(self.merge, double.id, into.id)
        if double.id not in self.career(into.id).rivals:
            merge()
            return
        words = f"{double.name} and {into.name} have played against each other."
        choices = [("They are two people", Do(self.phone.close)), ("They are one person", merge)]
        self.phone.open(Choices, self.phone, "The same person?", words, choices)

    def merge(self, double: str, into: str | None) -> None:
        def work(library: Library) -> None:
            library.household.merge(double, into)
            library.rename_players()

        self.phone.live.manage(self.phone.origin, work)
        self.phone.close()
