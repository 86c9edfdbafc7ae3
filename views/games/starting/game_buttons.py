"""Buttons for choosing among the games."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.book.stats import Summary
from companion.game.titles import BOXED, SCORE_SHEET, Title, title_of
from views.games.starting.lifecycle import SetUpRoute
from views.games.styles import style_of
from views.shell.taps.actions import Do
from views.widgets.buttons.button import button_row
from views.widgets.buttons.picture_button import PictureButton


def title_button(
    title: Title, on: Do, name: str = "", chosen: bool | None = None, fill: str | None = None
) -> ft.Control:
    return PictureButton(title.name, on, style_of(title).picture, name=name, chosen=chosen, fill=fill)


def game_buttons(
    chosen: str | None,
    on_game: Callable[[str], Do],
    spoken_as: Callable[[str], str] = str,
    more: Sequence[ft.Control] = (),
) -> ft.Control:
    """`spoken_as` turns a game's title into the button's label for screen readers."""
    buttons = (
        title_button(title_of(game), on_game(game), spoken_as(listing.title), game == chosen)
        for game, listing in BOXED.items()
    )
    return button_row(*buttons, *more, height=72)


def other_games(latest: Sequence[Summary], go: Callable[[str], Do], after: str = "") -> list[ft.Control]:
    """A button to set up each game in `latest` again, followed by "Another game"."""
    again = [
        title_button(
            one.title, go(SetUpRoute(one.game, one.id, after).written()), fill=style_of(one.title).pale
        )
        for one in latest
    ]
    new = go(SetUpRoute(SCORE_SHEET, after=after).written())
    return [*again, PictureButton(title_of(SCORE_SHEET).name, new, "pencil")]
