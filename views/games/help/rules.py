"""Reading and searching a game's rules, and the panel that opens on the topic now in play."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.game.moves import ChangeRules
from companion.game.rules import game_named
from companion.game.titles import BOXED, title_of
from companion.words import joined, phrase
from views.games.help.card_guide import CardGuide
from views.games.help.rulebook import Paragraph, Topic, cards, topics
from views.games.help.search.ranking import OUR_RULING, Answer, Found, search_of
from views.games.play.board import Board
from views.games.styles import style_of
from views.shell import theme
from views.shell.drawing.surface import surface, viewport
from views.shell.screens.panel import Panel, Panels
from views.shell.taps.actions import Do
from views.widgets.basics.art import art
from views.widgets.basics.metrics import GAP, STRETCH, TOUCH
from views.widgets.basics.slab import card
from views.widgets.basics.text import heading, text
from views.widgets.buttons.button import Button, IconButton, button_row
from views.widgets.layout.page import Line, nothing_here
from views.widgets.panels.options_form import house_rule_switch
from views.widgets.panels.text_field import TextField

ANSWERS_SHOWN_OPEN = 3
LONGEST_QUESTION = 120
GUIDE_BUTTON_WIDTH = 112


class RulesReader:
    def __init__(self, game: str, first: str, panels: Panels, change_rule: Callable[..., None]) -> None:
        self.game = game
        self.first = first
        self.panels = panels
        self.change_rule = change_rule
        self.search = ""
        self.opened = {first}
        self.opened_answers: set[str] = set()

    def draw(self, options: Mapping[str, Any], hints: Sequence[ft.Control] = ()) -> list[ft.Control]:
        """`hints` are shown between the search field and the results."""
        found = self.found_in(self.game, options)
        if found is None:
            listed = sorted(topics(self.game), key=lambda topic: topic.id != self.first)
            return [self._search_row(), *(self._topic(topic, options) for topic in listed)]
        answers = [self._answer(place, answer, options) for place, answer in enumerate(found.answers)]
        nothing = phrase("The score sheet doesn't know this game's own rules.")
        if self.game in BOXED:
            nothing = phrase("The rules of {game} don't mention that.", game=BOXED[self.game].title)
        return [self._search_row(), *hints, *(answers or [nothing_here(nothing)])]

    def found_in(self, game: str, options: Mapping[str, Any]) -> Found | None:
        if not self.search.strip():
            return None
        # The search favours a topic named OPTION-VALUE, such as `end-bust`, while that value is chosen.
        happening = {self.first, *(f"{option}-{value}" for option, value in options.items())}
        return search_of(game, surface().language).ask(self.search, happening)

    def _search_row(self) -> ft.Control:
        field = TextField(phrase("Search the rules"), self.search, self._typed, longest=LONGEST_QUESTION)
        row = ft.Row([field], spacing=GAP, vertical_alignment=ft.CrossAxisAlignment.START)
        rows: list[ft.Control] = [row]
        guide = partial(Button, CardGuide.title, Do(self.panels.open, CardGuide, self.game), picture="card")
        if self.search:
            clear = IconButton(ft.Icons.BACKSPACE_ROUNDED, phrase("Clear the search"), Do(self._typed, ""))
            row.controls.append(clear)
        elif cards(self.game) and viewport().large_text:  # the field needs the whole width
            rows.append(button_row(guide()))
        elif cards(self.game):
            row.controls.append(button_row(guide(size=14, width=GUIDE_BUTTON_WIDTH)))
        return ft.Container(ft.Column(rows, spacing=GAP), padding=ft.Padding(0, 6, 0, 0), key="search")

    def _typed(self, search: str) -> None:
        self.search = search
        self.opened_answers.clear()
        surface().canvas.redraw()

    def _topic(self, topic: Topic, options: Mapping[str, Any]) -> ft.Control:
        if topic.id in self.opened:
            return self._card(topic, topic.paragraphs, options)
        return Line(topic.title, "", Do(self.opened.add, topic.id), topic.picture)

    def _answer(self, place: int, answer: Answer, options: Mapping[str, Any]) -> ft.Control:
        """One search result. It opens with the matching passage, so that the answer needs no scrolling."""
        topic, passage = answer
        opens_best_topic = place == 0 and passage[0] == topic.paragraphs[0]
        if topic.id in self.opened_answers or opens_best_topic:
            return self._card(topic, topic.paragraphs, options)
        read_all = Do(self.opened_answers.add, topic.id)
        if place >= ANSWERS_SHOWN_OPEN:
            return Line(topic.title, passage[0].words, read_all, topic.picture)
        if passage == topic.paragraphs:
            return self._card(topic, passage, options)
        name = joined(": ", (phrase("Read it all"), topic.title))
        more = button_row(Button(phrase("Read it all"), read_all, name=name, size=15), height=TOUCH)
        return self._card(topic, passage, options, more)

    def _card(
        self, topic: Topic, paragraphs: Sequence[Paragraph], options: Mapping[str, Any], *more: ft.Control
    ) -> ft.Control:
        top = ft.Row([art(topic.picture, 40 if self.search else 56), heading(topic.title, expand=True)])
        return card(top, *(self._paragraph(one, options) for one in paragraphs), *more, spacing=8)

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
        return ft.Container(column, bgcolor=style_of(title_of(self.game)).pale, border_radius=10, padding=10)


class RulesPanel(Panel):
    title = phrase("Rules")
    long = True
    outlasts_moves = True

    def __init__(self, board: Board[Any]) -> None:
        self.controller = board.controller
        match = self.controller.match
        first = "winner" if match.over else board.topic()
        self.reader = RulesReader(match.head.game, first, board.panels, self.change_from_now_on)

    def draw(self) -> list[ft.Control]:
        return self.reader.draw(self.controller.state.options.model_dump())

    def change_from_now_on(self, **rule: object) -> None:
        self.controller.make(ChangeRules(options=rule))
