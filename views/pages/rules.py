"""The rules of the games, to read before playing."""

import flet as ft

from companion.game.titles import BOXED, GAMES
from companion.words import joined, phrase
from views.games.help.rules import RulesReader
from views.games.starting.game_buttons import game_buttons
from views.games.styles import STYLES
from views.shell.phone import Phone, PhoneScreen
from views.shell.taps.actions import Do
from views.widgets.layout.page import Line, TopBar, page


class RulesPage(PhoneScreen):
    def __init__(self, phone: Phone, game: str) -> None:
        super().__init__(phone)
        self.game = game
        self.reader = RulesReader(game, "about", self.panels, self.change_next_game)

    def draw(self) -> ft.Control:
        body = [
            game_buttons(self.game, lambda game: Do(self.turn_to, game)),
            *self.reader.draw(self.holder.settings.last_options.get(self.game, {}), self._other_games()),
        ]
        return page(
            TopBar(GAMES[self.game].title, phrase("The rules, in our own words"), self.link("/")), body
        )

    def _other_games(self) -> list[ft.Control]:
        """Links to games whose rules match more of the question's words than this game's do."""
        found = {game: one for game in BOXED if (one := self.reader.found_in(game, {}))}
        return [
            Line(
                phrase("Look in {game}", game=GAMES[game].title),
                joined(": ", (one.answers[0].topic.title, one.answers[0].passage[0].words)),
                Do(self.turn_to, game),
                STYLES[game].picture,
                STYLES[game].pale,
            )
            for game, one in found.items()
            if self.game in found and one.understood > found[self.game].understood
        ]

    def turn_to(self, game: str) -> None:
        """Switch to another game's rules, keeping the search text."""
        self.navigator.go(f"/rules/{game}")
        if isinstance(screen := self.navigator.screen, RulesPage):
            screen.reader.search = self.reader.search

    def change_next_game(self, **rule: object) -> None:
        options = self.holder.settings.last_options
        self.holder.prefer(last_options=options | {self.game: options.get(self.game, {}) | rule})
        self.phone.messages.show(phrase("Your next game will be set up that way."))
