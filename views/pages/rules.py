"""The rules of the games, to read before playing."""

import flet as ft

from companion.catalogue import GAMES
from companion.words import phrase
from views.games.rules import RulesReader
from views.games.styles import STYLES
from views.shell.actions import Do
from views.shell.phone import Phone, PhoneScreen
from views.widgets.buttons import Button, button_row
from views.widgets.page import TopBar, page


class RulesPage(PhoneScreen):
    def __init__(self, phone: Phone, game: str) -> None:
        super().__init__(phone)
        self.game = game
        self.reader = RulesReader(game, "about", self.change_next_game)

    def draw(self) -> ft.Control:
        games = (
            Button(
                GAMES[game].title,
                Do(self.turn_to, game),
                picture=style.picture,
                picture_size=38,
                size=11,
                stacked=True,
                chosen=game == self.game,
            )
            for game, style in STYLES.items()
        )
        body = [
            button_row(*games, height=62),
            *self.reader.draw(self.holder.settings.last_options.get(self.game, {})),
        ]
        return page(
            TopBar(GAMES[self.game].title, phrase("The rules, in our own words"), self.link("/")), body
        )

    def turn_to(self, game: str) -> None:
        """A search goes along, since it may have been meant for that game."""
        self.navigator.go(f"/rules/{game}")
        if isinstance(screen := self.navigator.screen, RulesPage):
            screen.reader.search = self.reader.search

    def change_next_game(self, **rule: object) -> None:
        options = self.holder.settings.last_options
        self.holder.prefer(last_options=options | {self.game: options.get(self.game, {}) | rule})
        self.phone.messages.show(phrase("Your next game will be set up that way."))
