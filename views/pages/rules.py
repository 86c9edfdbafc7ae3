"""The rules at hand: a page from Home, and a sheet over a game that opens at what is happening."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import flet as ft

from companion.catalogue import GAMES
from companion.moves import ChangeRules
from views import theme
from views.games.board import Board
from views.games.catalogue import STYLES, cover_of
from views.phone import Phone
from views.rulebook import Paragraph, Topic, topics
from views.screen import Do, Screen, Sheet
from views.widgets.kit import STRETCH, Key, art, card, heading, keys, text
from views.widgets.names import text_field
from views.widgets.page import Line, TopBar, nothing_here, page

FOUND_SHOWN_OPEN = 3


class Reader:
    def __init__(self, game: str, first: str, change_rule: Callable[..., None]) -> None:
        self.game = game
        self.first = first
        self.opened = {first}
        self.search = ""
        self.change_rule = change_rule

    def draw(self, options: Mapping[str, Any]) -> list[ft.Control]:
        search = self.search.strip()
        found = [topic for topic in topics(self.game) if topic.mentions(search)]
        found.sort(
            key=lambda topic: (
                search.casefold() not in topic.title.casefold() if search else topic.id != self.first
            )
        )
        opened = self.opened | {topic.id for topic in found[: FOUND_SHOWN_OPEN if search else 0]}
        field = text_field("Search the rules", self.search, partial(setattr, self, "search"), redraws=True)
        parts: list[ft.Control] = [
            ft.Container(ft.Row([field]), padding=ft.Padding(0, 6, 0, 0), key="search")
        ]
        for topic in found:
            closed = topic.id not in opened
            parts.append(
                Line(topic.title, "", Do(self.opened.add, topic.id), topic.picture)
                if closed
                else self._open(topic, options)
            )
        return (
            parts
            if found
            else [*parts, nothing_here(f"The rules of {GAMES[self.game].title} don't mention that.")]
        )

    def _open(self, topic: Topic, options: Mapping[str, Any]) -> ft.Control:
        top = ft.Row([art(topic.picture, 56), heading(topic.title, expand=True)])
        return card(top, *(self._paragraph(paragraph, options) for paragraph in topic.paragraphs), spacing=8)

    def _paragraph(self, paragraph: Paragraph, options: Mapping[str, Any]) -> ft.Control:
        if paragraph.bullet:
            dot = ft.Container(art("paw", 14), padding=ft.Padding(0, 3, 0, 0))
            return ft.Row(
                [dot, text(paragraph.words, expand=True)],
                spacing=8,
                vertical_alignment=ft.CrossAxisAlignment.START,
            )
        if not paragraph.ruling:
            return text(paragraph.words)
        parts: list[ft.Control] = [
            text("Our ruling", 14, bold=True, colour=theme.INK),
            text(paragraph.words, colour=theme.INK),
        ]
        switches = (rule for rule in cover_of(self.game).house_rules if rule.option == paragraph.option)
        parts += (rule.toggle(options, self.change_rule) for rule in switches)
        column = ft.Column(parts, spacing=4, horizontal_alignment=STRETCH)
        return ft.Container(column, bgcolor=STYLES[self.game].pale, border_radius=10, padding=10)


class RulesPage(Screen):
    def __init__(self, phone: Phone, game: str) -> None:
        super().__init__(phone)
        self.game = game
        self.reader = Reader(game, "about", self.change_next_game)

    def draw(self) -> ft.Control:
        phone = self.phone
        games = (
            Key(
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
            keys(*games, height=62),
            *self.reader.draw(phone.settings.last_options.get(self.game, {})),
        ]
        return page(
            phone, TopBar(GAMES[self.game].title, "The rules, in our own words", Do(phone.go, "/")), body
        )

    def turn_to(self, game: str) -> None:
        """A search goes along, since it may have been meant for that game."""
        self.phone.go(f"/rules/{game}")
        if isinstance(self.phone.screen, RulesPage):
            self.phone.screen.reader.search = self.reader.search

    def change_next_game(self, **rule: object) -> None:
        options = self.phone.settings.last_options
        self.phone.prefer(last_options=options | {self.game: options.get(self.game, {}) | rule})
        self.phone.say("Your next game will be set up that way.")


class RulesSheet(Sheet):
    title = "Rules"
    long = True

    def __init__(self, board: Board[Any]) -> None:
        super().__init__(board.phone)
        self.play = board.play
        topic = "winner" if self.play.match.over else board.topic()
        self.reader = Reader(self.play.match.head.game, topic, self.change_from_now_on)

    def draw(self) -> list[ft.Control]:
        return self.reader.draw(self.play.state.options.model_dump())

    def change_from_now_on(self, **rule: object) -> None:
        self.play.make(ChangeRules(options=rule))
