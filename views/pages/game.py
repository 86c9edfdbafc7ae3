"""The screen of one game."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.catalogue import GAMES
from companion.words import phrase
from storage.service.changes import Change
from views.games import lifecycle
from views.games.board import Board
from views.games.catalogue import board_of
from views.games.controller import GameController
from views.games.layout import GameLayout
from views.games.review import review_correction
from views.games.status import redo, undo
from views.shell.actions import Do
from views.shell.phone import Phone, PhoneScreen
from views.widgets.page import TopBar, nothing_here, page


def no_such_game(back: Do) -> ft.Control:
    top = TopBar(phrase("No such game"), "", back)
    return page(top, [nothing_here(phrase("This game isn't among the saved ones."))])


class GameScreen(PhoneScreen):
    keeps_awake = True
    takes_keys = True

    def __init__(self, phone: Phone, game_id: str) -> None:
        super().__init__(phone)
        self.layout: GameLayout | None = None
        if match := self.holder.look(game_id):
            if not match.over and not self.holder.guest:
                self.holder.send(lifecycle.marking(match, "resumed"))
            controller = GameController(match, self.holder, phone.taps, self.panels)
            self.layout = GameLayout(board_of(match.head.game)(controller), phone)

    @property
    def board(self) -> Board[Any] | None:
        return self.layout.board if self.layout else None

    def refresh(self) -> None:
        if self.board is None:
            return
        controller = self.board.controller
        if not controller.refresh():
            self.layout = None
            self.panels.close_all()
        elif controller.correction and controller.correction.entered:
            review_correction(controller)

    def draw(self) -> ft.Control:
        return self.layout.draw() if self.layout else no_such_game(self.link("/"))

    def follow(self, changes: Sequence[Change]) -> None:
        if self.board is None:
            return
        match = self.board.controller.saved
        names, outcome = match.state.names, match.outcome
        places = [(names[seat], outcome.scores[seat]) for seat in outcome.order]
        self.phone.platform.keep_standings(GAMES[match.head.game].title, places)
        mine = [change for change in changes if change.sender.phone == self.holder.id and change.moves]
        if mine and match.moves:
            recent = range(max(0, len(match.moves) - len(mine[-1].moves)), len(match.moves))
            effects = [effect for index in recent if (effect := self.board.effect(match.step(index)))]
            if match.over or effects:
                self.holder.feel("win" if match.over else effects[-1])

    def step_back(self) -> bool:
        if self.board is None or self.board.controller.correction is None:
            return False
        self.board.controller.stop_correcting()
        return True

    def on_key(self, key: str, ctrl: bool, shift: bool) -> None:
        if self.board is None:
            return
        controller = self.board.controller
        if not ctrl:
            if not controller.match.over:
                self.board.on_key(key)
        elif controller.correction is None and key in ("Z", "Y"):
            action = redo(controller) if shift or key == "Y" else undo(controller)
            action()
