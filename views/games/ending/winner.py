"""What takes the board's place when a game is over."""

from typing import Any

import flet as ft

from companion.words import phrase
from storage.household.player import new_id
from storage.service.commands import Rematch
from views.games.ending.result import celebration, standings
from views.games.ending.share import share_button
from views.games.ending.tonight import NextGame
from views.games.play.board import Board
from views.games.play.rules_change import offer_to_play_on
from views.games.starting import lifecycle
from views.shell import theme
from views.shell.drawing.surface import viewport
from views.shell.phone import Phone
from views.shell.taps.actions import Do
from views.widgets.basics.metrics import GAP, STRETCH
from views.widgets.basics.slab import card
from views.widgets.buttons.button import Button, button_row


class WinnerScreen:
    def __init__(self, board: Board[Any], phone: Phone) -> None:
        self.board = board
        self.controller = board.controller
        self.phone = phone
        self.rematch_id = new_id()

    def field(self, width: float, height: float) -> ft.Control:
        match, looks = self.controller.match, self.controller.looks
        if match.outcome.void:
            return celebration(match, looks, height)
        size = max(24, min(44, height * 0.52 / len(looks) - 4))
        places = card(*standings(match.outcome, looks, self.board.style, size), spacing=4)
        stage = max(130 * viewport().text_scale, height - len(looks) * (size + 4) - 32)
        return ft.Column(
            [celebration(match, looks, stage), places],
            spacing=GAP,
            height=height,
            horizontal_alignment=STRETCH,
            scroll=ft.ScrollMode.AUTO,
        )

    def play_on(self) -> ft.Control:
        return Button(phrase("Play on"), Do(offer_to_play_on, self.controller), size=15)

    def controls(self) -> list[ft.Control]:
        controller = self.controller
        others = [self.play_on(), share_button(self.phone, controller.match)]
        if book := self.board.book():
            others.append(Button(*book, size=15))
        if controller.holder.guest:
            return [button_row(*others)]
        rematch = Do(lifecycle.begin, self.phone, Rematch(**controller.drawn_on, new_game=self.rematch_id))
        again = Button(phrase("Rematch"), rematch, picture="paw", fill=self.board.style.accent, size=20)
        choose = Do(self.phone.panels.open, NextGame, self.phone, controller.saved.id)
        onward = Button(NextGame.title, choose, picture="cards", fill=theme.PLAYER_COLOURS["gold"], size=20)
        return [button_row(*others, height=44), button_row(onward, again, height=58)]
