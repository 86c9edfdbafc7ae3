"""The screen of one game."""

from collections.abc import Sequence

import flet as ft

from companion.catalogue import GAMES
from storage.library import NoSuchGame
from views.games import shelf
from views.games.catalogue import board_of
from views.games.layout import GameLayout
from views.games.play import Play
from views.games.status import redo, undo
from views.live import Change
from views.phone import Phone
from views.screen import Do, Screen
from views.widgets.page import TopBar, nothing_here, page


class GameScreen(Screen):
    keeps_awake = True

    def __init__(self, phone: Phone, game_id: str) -> None:
        super().__init__(phone)
        match = phone.live.look(game_id, phone.origin)
        self.board = board_of(match.head.game)(Play(phone, match)) if match else None
        if match and not match.over and not phone.guest:
            shelf.take_up(phone, match)

    def refresh(self) -> None:
        try:
            if self.board:
                self.board.play.refresh()
        except NoSuchGame:
            self.board = None
            self.phone.sheets.clear()

    def draw(self) -> ft.Control:
        if self.board:
            return GameLayout(self.board).draw()
        top = TopBar("No such game", "", Do(self.phone.go, "/"))
        return page(self.phone, top, [nothing_here("This game isn't among the saved ones.")])

    def follow(self, changes: Sequence[Change]) -> None:
        if self.board is None:
            return
        match = self.board.play.saved
        names, outcome = match.state.names, match.outcome
        places = [(names[seat], outcome.scores[seat]) for seat in outcome.order]
        self.phone.live.surroundings.keep_standings(GAMES[match.head.game].title, places)
        mine = [change for change in changes if change.origin.phone == self.phone.id and change.moves]
        if mine and match.moves:
            recent = range(max(0, len(match.moves) - len(mine[-1].moves)), len(match.moves))
            effects = [effect for index in recent if (effect := self.board.effect(match.step(index)))]
            if match.over or effects:
                self.phone.feel("win" if match.over else effects[-1])

    def step_back(self) -> bool:
        if self.board is None or self.board.play.correction is None:
            return False
        self.board.play.correction = None
        return True

    def on_key(self, key: str, ctrl: bool, shift: bool) -> None:
        if self.board is None:
            return
        play = self.board.play
        if not ctrl:
            if not play.match.over:
                self.board.on_key(key)
        elif play.correction is None and key in ("Z", "Y"):
            (redo if shift or key == "Y" else undo)(play)
