"""Reading and searching a game's rules, and the panel that opens them at what is happening."""

from collections.abc import Callable, Mapping
from typing import Any

import flet as ft

from companion.catalogue import GAMES
from companion.game import game_named
from companion.moves import ChangeRules
from companion.words import joined, phrase
from views.games.board import Board
from views.games.rulebook import Paragraph, Topic, topics
from views.games.styles import STYLES
from views.shell import theme
from views.shell.actions import Do
from views.shell.panel import Panel
from views.shell.surface import surface, translated
from views.widgets.art import art
from views.widgets.metrics import STRETCH
from views.widgets.options import house_rule_switch
from views.widgets.page import Line, nothing_here
from views.widgets.slab import card
from views.widgets.text import heading, text
from views.widgets.text_field import TextField

FOUND_SHOWN_OPEN = 3
OUR_RULING = phrase("Our ruling")


def _mentions(topic: Topic, search: str) -> bool:
    rulings = (OUR_RULING for paragraph in topic.paragraphs if paragraph.ruling)
    everything = translated(joined(" ", (topic.title, *rulings, *(one.words for one in topic.paragraphs))))
    return all(word in everything.casefold() for word in search.split())


class RulesReader:
    def __init__(self, game: str, first: str, change_rule: Callable[..., None]) -> None:
        self.game = game
        self.first = first
        self.opened = {first}
        self.search = ""
        self.change_rule = change_rule

    def draw(self, options: Mapping[str, Any]) -> list[ft.Control]:
        search = self.search.strip().casefold()
        found = [topic for topic in topics(self.game) if _mentions(topic, search)]
        found.sort(
            key=lambda topic: (
                search not in translated(topic.title).casefold() if search else topic.id != self.first
            )
        )
        opened = self.opened | {topic.id for topic in found[: FOUND_SHOWN_OPEN if search else 0]}
        field = TextField(phrase("Search the rules"), self.search, self._typed)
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
        if not found:
            parts.append(
                nothing_here(phrase("The rules of {game} don't mention that.", game=GAMES[self.game].title))
            )
        return parts

    def _typed(self, search: str) -> None:
        self.search = search
        surface().canvas.redraw()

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
            text(OUR_RULING, 14, bold=True, colour=theme.INK),
            text(paragraph.words, colour=theme.INK),
        ]
        switches = (rule for rule in game_named(self.game).house_rules if rule.option == paragraph.option)
        parts += (house_rule_switch(rule, options, self.change_rule) for rule in switches)
        column = ft.Column(parts, spacing=4, horizontal_alignment=STRETCH)
        return ft.Container(column, bgcolor=STYLES[self.game].pale, border_radius=10, padding=10)


class RulesPanel(Panel):
    title = phrase("Rules")
    long = True

    def __init__(self, board: Board[Any]) -> None:
        self.controller = board.controller
        match = self.controller.match
        self.reader = RulesReader(
            match.head.game, "winner" if match.over else board.topic(), self.change_from_now_on
        )

    def draw(self) -> list[ft.Control]:
        return self.reader.draw(self.controller.state.options.model_dump())

    def change_from_now_on(self, **rule: object) -> None:
        self.controller.make(ChangeRules(options=rule))
