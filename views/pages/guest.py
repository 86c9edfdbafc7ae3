"""What a guest sees: the shared game, once they have picked a seat."""

from collections.abc import Sequence

import flet as ft

from companion.catalogue import GAMES
from views.live import Change
from views.pages.game import GameScreen
from views.phone import Phone
from views.screen import Do, Screen
from views.widgets.kit import CENTRE, Key, art, keys, quiet
from views.widgets.page import TopBar, nothing_here, page
from views.widgets.sheets import player_keys, player_rows

WAITING = "Waiting for the host to start a game."


class SharedGameScreen(Screen):
    """Follows the host from one game to the next."""

    keeps_awake = True

    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self.game_id = phone.live.shared_game or ""
        self.game = GameScreen(phone, self.game_id)

    def refresh(self) -> None:
        self.game.refresh()

    def follow(self, changes: Sequence[Change]) -> None:
        if (self.phone.live.shared_game or "") != self.game_id:
            self.phone.show(self.phone.route)
        else:
            self.game.follow(changes)


class GuestScreen(SharedGameScreen):
    def draw(self) -> ft.Control:
        phone, board = self.phone, self.game.board
        if board is None:
            return page(phone, TopBar("Cats & Rats", "", None), [nothing_here(WAITING)])
        play = board.play
        if play.own_seat is not None:
            return self.game.draw()
        people = {seat: person.id for seat, (_, person) in enumerate(play.match.seats) if person}
        seats = play.looks_of([seat for seat in play.state.present if seat in people])
        body = [
            ft.Row([art("logo", 110, 176)], alignment=CENTRE),
            *player_rows(player_keys(seats, lambda seat: Do(self.sit, people[seat]), "I am {}")),
            quiet("This phone will remember your seat.", centre=True),
            keys(
                Key(
                    "Just watch",
                    Do(phone.go, "/board"),
                    picture=ft.Icons.TV_ROUNDED,
                    note="The scoreboard, for a TV too",
                ),
                height=56,
            ),
        ]
        return page(phone, TopBar("Who are you?", GAMES[play.match.head.game].title, None), body)

    def sit(self, person: str) -> None:
        self.phone.sit_as(person)
        self.phone.ignore_double_tap()

    def on_key(self, key: str, ctrl: bool, shift: bool) -> None:
        if self.game.board and self.game.board.play.own_seat is not None:
            self.game.on_key(key, ctrl, shift)
