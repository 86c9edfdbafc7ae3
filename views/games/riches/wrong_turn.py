"""Moving purchases into the turn they belong to, when "next turn" was forgotten."""

import flet as ft

from companion.riches.state import Sewer
from companion.riches.turns import could_have_been, in_turn_of
from companion.words import phrase
from views.games.controller import GameController
from views.games.review import Review
from views.shell.actions import Do
from views.widgets.buttons import Button, grid
from views.widgets.text import quiet


def that_was(controller: GameController[Sewer], index: int) -> list[ft.Control]:
    choices = [
        Button(
            phrase("That was {name}", name=look.name),
            Do(_review, controller, index, seat),
            picture=look.drawing,
            fill=look.colour,
            size=14,
        )
        for seat, look in controller.looks_of(could_have_been(controller.saved, index)).items()
    ]
    if not choices:
        return []
    return [
        quiet(phrase('Forgot "Next turn"? Move this, and what followed, into the right turn.')),
        *grid(choices, min(2, len(choices))),
    ]


def _review(controller: GameController[Sewer], index: int, seat: int) -> None:
    controller.panels.show(Review(controller, in_turn_of(controller.saved, index, seat)))
