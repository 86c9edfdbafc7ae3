"""What a guest sees: the shared game, once they have picked a seat."""

from collections.abc import Sequence

import flet as ft

from companion.words import phrase
from storage.service.changes import Change
from views.games.menu.seat_choice import seat_rows
from views.pages.table.game import GameScreen
from views.shell import theme
from views.shell.phone import Phone, PhoneScreen
from views.shell.taps.actions import Do
from views.widgets.basics.art import art
from views.widgets.basics.metrics import CENTRE
from views.widgets.basics.text import quiet
from views.widgets.buttons.button import Button, button_row
from views.widgets.layout.page import TopBar, nothing_here, page
from views.widgets.panels.languages import LANGUAGE, LanguagePanel

WAITING = phrase("Waiting for the host to start a game.")


class SharedGameScreen(PhoneScreen):
    """Shows whichever game the host is sharing, or always the game with id `only` if that is given."""

    keeps_awake = True

    def __init__(self, phone: Phone, only: str = "") -> None:
        super().__init__(phone)
        self.only = only
        self.game_id = only or self.holder.shared_game
        self.game = GameScreen(phone, self.game_id)

    def refresh(self) -> None:
        self.game.refresh()

    def follow(self, changes: Sequence[Change]) -> None:
        if (self.only or self.holder.shared_game) != self.game_id:
            self.navigator.show(self.navigator.route)
        else:
            self.game.follow(changes)


class GuestScreen(SharedGameScreen):
    takes_keys = True

    def draw(self) -> ft.Control:
        # A guest has no Settings, and no menu until they are seated.
        choose = Do(self.panels.open, LanguagePanel, self.phone.language.choose)
        actions = ((ft.Icons.LANGUAGE_ROUNDED, LANGUAGE, choose),)
        if self.game.board is None:
            return page(TopBar(theme.APP_NAME, "", None, actions), [nothing_here(WAITING)])
        controller = self.game.board.controller
        if controller.own_seat is not None:
            return self.game.draw()
        watch = Button(
            phrase("Just watch"),
            self.link("/board"),
            picture=ft.Icons.TV_ROUNDED,
            note=phrase("The scoreboard, for a TV too"),
        )
        body = [
            ft.Row([art("logo", 110, 176)], alignment=CENTRE),
            *seat_rows(controller, self.holder.sit_as),
            quiet(phrase("This phone will remember your seat."), centre=True),
            button_row(watch, height=56),
        ]
        return page(TopBar(phrase("Who are you?"), controller.match.title.name, None, actions), body)

    def on_key(self, key: str, ctrl: bool, shift: bool) -> None:
        if self.game.board and self.game.board.controller.own_seat is not None:
            self.game.on_key(key, ctrl, shift)
