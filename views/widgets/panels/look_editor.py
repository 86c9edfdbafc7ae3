"""Naming a player and choosing their colour and drawing."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.reading import check_name
from companion.words import phrase
from views.shell import theme
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.widgets.basics.art import avatar
from views.widgets.buttons.button import Button, button_row, grid
from views.widgets.panels.text_field import TextField

OnEdited = Callable[[str, int, str], None]  # name, colour and drawing


class LookEditor(Panel):
    def __init__(
        self, name: str, colour: int, drawing: str, on_done: OnEdited, joining: bool, needs_done: bool
    ) -> None:
        self.title = phrase("Someone new") if joining else phrase("Name and look")
        self.name = name
        self.typed = "" if joining else name  # empty, so a suggested name needn't be deleted first
        self.asks_for_name = joining
        self.colour = colour
        self.drawing = drawing
        self.on_done = on_done
        self.joining = joining
        self.needs_done = needs_done  # False at set-up, where closing the panel keeps the edit

    def draw(self) -> list[ft.Control]:
        look = theme.look(self.name, self.colour, self.drawing)
        colours = [
            Button(
                "",
                Do(setattr, self, "colour", index),
                picture=look.drawing,
                fill=fill,
                name=theme.COLOUR_NAMES[colour],
                chosen=fill == look.colour,
            )
            for index, (colour, fill) in enumerate(theme.PLAYER_COLOURS.items())
        ]
        drawings = [
            Button(
                "",
                Do(setattr, self, "drawing", drawing),
                picture=drawing,
                picture_size=38,
                name=name,
                chosen=drawing == look.drawing,
            )
            for drawing, name in theme.DRAWING_NAMES.items()
        ]
        field = TextField(
            phrase("Name"), self.typed, partial(setattr, self, "typed"), self.name, focus=self.asks_for_name
        )
        top = ft.Container(ft.Row([avatar(look, 56), field]), padding=ft.Padding(0, 6, 0, 0))
        return [top, *grid(drawings, 6, 52, wraps=False), *grid(colours, 4, wraps=False)]

    def footer(self) -> list[ft.Control]:
        label = phrase("Join the game") if self.joining else phrase("Done")
        return [button_row(Button(label, Do(self.finish), fill=theme.ORANGE), height=52)]

    def finish(self) -> None:
        self.on_done(check_name(self.typed.strip() or self.name), self.colour, self.drawing)
        self.close()

    def dismissed(self) -> None:
        if not self.needs_done:
            self.finish()
