"""Asking whether two entries of one name are one person."""

from collections.abc import Sequence

import flet as ft

from companion.words import listed, phrase, plural
from storage.household.player import Player
from storage.service.commands import SortNamesakes
from views.games.players import look_of
from views.shell import theme
from views.shell.phone import Phone
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.shell.theme import short
from views.widgets.basics.art import avatar
from views.widgets.basics.metrics import CENTRE
from views.widgets.basics.slab import card
from views.widgets.basics.text import quiet, text
from views.widgets.buttons.button import Button, Toggle, button_row

Pairs = Sequence[tuple[Player, Player]]
ASKED_AT_ONCE = 8


def namesakes_card(phone: Phone, pairs: Pairs) -> ft.Control:
    pairs = pairs[:ASKED_AT_ONCE]
    question = plural(
        "{names} is in the record book twice. Is it the same person?",
        "{names} are in the record book twice. Are they the same people?",
        len(pairs),
        names=listed(short(one.name) for one, _ in pairs),
    )
    answers = [
        Button(
            phrase("Yes, the same"), Do(phone.holder.send, _answer(pairs, pairs)), fill=theme.ORANGE, size=15
        ),
        Button(phrase("No"), Do(phone.holder.send, _answer(pairs, ())), size=15),
    ]
    if len(pairs) > 1:
        answers.append(
            Button(phrase("Some are"), Do(phone.panels.open, SomeNamesakes, phone, pairs), size=15)
        )
    library = phone.holder.library
    faces = [
        ft.Row([avatar(look_of(library, one), 30) for one in pair], spacing=2, tight=True) for pair in pairs
    ]
    return card(
        ft.Row(list(faces), spacing=16, wrap=True, alignment=CENTRE), text(question, 15), button_row(*answers)
    )


def _answer(asked: Pairs, same: Pairs) -> SortNamesakes:
    return SortNamesakes(
        same=tuple((one.id, other.id) for one, other in same),
        different=tuple((one.id, other.id) for one, other in asked if (one, other) not in same),
    )


class SomeNamesakes(Panel):
    title = phrase("Who is the same person?")

    def __init__(self, phone: Phone, pairs: Pairs) -> None:
        self.holder = phone.holder
        self.pairs = pairs
        self.ticked = [True] * len(pairs)

    def draw(self) -> list[ft.Control]:
        toggles = (
            Toggle(one.name, ticked, Do(self.ticked.__setitem__, index, not ticked))
            for index, ((one, _), ticked) in enumerate(zip(self.pairs, self.ticked, strict=True))
        )
        return [*toggles, quiet(phrase("A player's page in the record book can change this later."))]

    def footer(self) -> list[ft.Control]:
        return [button_row(Button(phrase("Done"), Do(self.finish), fill=theme.ORANGE), height=52)]

    def finish(self) -> None:
        same = [pair for pair, ticked in zip(self.pairs, self.ticked, strict=True) if ticked]
        self.holder.send(_answer(self.pairs, same))
        self.close()
