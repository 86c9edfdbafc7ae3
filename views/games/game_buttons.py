"""A row for choosing among the games."""

from collections.abc import Callable

import flet as ft

from companion.catalogue import GAMES
from views.games.styles import STYLES
from views.shell.actions import Do
from views.widgets.buttons import button_row
from views.widgets.picture_button import PictureButton


def game_buttons(
    chosen: str | None, on_game: Callable[[str], Do], spoken_as: Callable[[str], str] = str
) -> ft.Control:
    """`spoken_as` makes what a screen reader says of a game's title."""
    buttons = (
        PictureButton(
            GAMES[game].title,
            on_game(game),
            style.picture,
            name=spoken_as(GAMES[game].title),
            chosen=game == chosen,
        )
        for game, style in STYLES.items()
    )
    return button_row(*buttons, height=72)
