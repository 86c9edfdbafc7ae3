"""Who plays, in which order, and by which rules."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.catalogue import GAMES, game_named
from companion.game import Refused
from companion.reading import Malformed, check_name
from storage.household import Player, new_id
from views.games import shelf
from views.games.catalogue import STYLES, cover_of
from views.phone import Phone
from views.screen import Do, Screen
from views.theme import Look, short
from views.widgets.kit import STRETCH, IconKey, Key, grid, keys, text
from views.widgets.names import PlayerEditor, look_of, newcomer, text_field
from views.widgets.options import OptionsForm, reseated
from views.widgets.page import TopBar, page

PLAYERS_OFFERED = 24  # anyone else is found by typing their name


@dataclass(eq=False)
class Chair:
    player: Player
    typed: str  # empty until someone types, so that an offered name needn't be rubbed out first

    @property
    def name(self) -> str:
        return self.typed.strip() or self.player.name

    @property
    def look(self) -> Look:
        return look_of(self.player)._replace(name=self.name)


class Setup(Screen):
    def __init__(self, phone: Phone, game: str) -> None:
        super().__init__(phone)
        self.game = game_named(game)
        self.cover = cover_of(game)
        self.household = phone.library.household
        self.unfolded = False
        settings = self.household.settings
        group = {
            player.id: player for person in settings.last_group if (player := self.household.player(person))
        }
        self.chairs = [Chair(player, player.name) for player in group.values()][: self.game.most]
        self.form = OptionsForm(phone, {})
        while len(self.chairs) < self.game.fewest:
            self.add(None)
        try:
            options = self.game.options_type.read(settings.last_options.get(game, {})).written()
        except Malformed:
            options = {}
        same_seats = {seat: seat for seat in range(len(self.chairs))}
        self.form.values = reseated(options, self.cover.seat_options, same_seats)

    def draw(self) -> ft.Control:
        phone, style = self.phone, STYLES[self.game.key]
        self.form.looks = {seat: chair.look for seat, chair in enumerate(self.chairs)}
        body = [text("Players, clockwise", bold=True), *map(self._chair, self.chairs)]
        if len(self.chairs) < self.game.most:
            seated = {chair.player.id for chair in self.chairs if chair.name == chair.player.name}
            waiting = [
                Key(
                    f"+ {short(look.name)}",
                    Do(self.add, player),
                    picture=look.drawing,
                    size=15,
                    name=f"Add {look.name}",
                )
                for player in self.household.roster[-PLAYERS_OFFERED:]
                if player.id not in seated and (look := look_of(player))
            ]
            body += grid(
                [*waiting, Key("New player", Do(self.add, None), picture=ft.Icons.ADD_ROUNDED, size=15)], 2
            )
        body += self.cover.options(self.form)
        arrow = ft.Icons.EXPAND_LESS_ROUNDED if self.unfolded else ft.Icons.EXPAND_MORE_ROUNDED
        body.append(
            keys(Key("House rules", Do(setattr, self, "unfolded", not self.unfolded), picture=arrow, size=15))
        )
        if self.unfolded:
            body += self.cover.folded_options(self.form)
        go = Key("Start", Do(self.start), picture=style.picture, picture_size=44, fill=style.accent, size=24)
        return page(
            phone, TopBar(GAMES[self.game.key].title, "", Do(phone.go, "/")), body, [keys(go, height=60)]
        )

    def _chair(self, chair: Chair) -> ft.Control:
        look, seat = chair.look, self.chairs.index(chair)
        face = Key(
            "",
            Do(self.edit, chair),
            picture=look.drawing,
            picture_size=40,
            fill=look.colour,
            width=52,
            name=f"Look of {look.name}",
        )
        label = f"Player {seat + 1}" if chair.typed else f"Player {seat + 1}: {chair.player.name}"
        spare = len(self.chairs) > self.game.fewest
        return ft.Row(
            [
                ft.Row([face], height=48, vertical_alignment=STRETCH),
                ft.Container(width=6),
                text_field(label, chair.typed, partial(setattr, chair, "typed"), hint=chair.player.name),
                IconKey(
                    ft.Icons.ARROW_UPWARD_ROUNDED,
                    f"Move {look.name} up",
                    Do(self.move_up, chair) if seat else None,
                ),
                IconKey(
                    ft.Icons.CLOSE_ROUNDED, f"Remove {look.name}", Do(self.remove, chair) if spare else None
                ),
            ],
            spacing=0,
            vertical_alignment=ft.CrossAxisAlignment.START,
            key=f"chair-{id(chair)}",
        )

    def add(self, player: Player | None) -> None:
        if len(self.chairs) >= self.game.most:
            raise Refused(f"This game is for {self.game.most} players at most.")
        offered = player or newcomer((chair.player for chair in self.chairs), self.household.roster)
        self.chairs.append(Chair(offered, player.name if player else ""))

    def remove(self, chair: Chair) -> None:
        if len(self.chairs) > self.game.fewest:
            self._reseat([other for other in self.chairs if other is not chair])

    def move_up(self, chair: Chair) -> None:
        chairs, seat = self.chairs[:], self.chairs.index(chair)
        chairs.insert(max(0, seat - 1), chairs.pop(seat))
        self._reseat(chairs)

    def _reseat(self, chairs: list[Chair]) -> None:
        seats = {self.chairs.index(chair): seat for seat, chair in enumerate(chairs)}
        self.form.values = reseated(self.form.values, self.cover.seat_options, seats)
        self.chairs = chairs

    def edit(self, chair: Chair) -> None:
        def keep(edited: Player) -> None:
            chair.player = edited.changed(name=chair.player.name)
            chair.typed = edited.name

        shown = chair.player.changed(name=check_name(chair.name))
        self.phone.open(PlayerEditor, self.phone, "Name and look", shown, keep)

    def start(self) -> None:
        """A name typed over a remembered player's means someone else, never a rename of their record."""
        taken = {chair.player.id for chair in self.chairs if chair.name == chair.player.name}
        players = []
        for chair in self.chairs:
            player = chair.player
            if check_name(chair.name) != player.name:
                known = (
                    one for one in self.household.roster if one.name == chair.name and one.id not in taken
                )
                player = next(known, None) or player.changed(id=new_id(), name=chair.name)
                taken.add(player.id)
            players.append(player)
        shelf.start(self.phone, self.game.key, players, self.form.values)
