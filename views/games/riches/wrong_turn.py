"""Moving purchases into the turn they belong to, when "next turn" was forgotten."""

import flet as ft

from companion.riches.game import in_turn_of
from companion.riches.moves import Buy, Cheese, SellBundle, SellPipes
from companion.riches.state import Sewer
from views.games.log import Review
from views.games.play import Play
from views.screen import Do
from views.widgets.kit import Key, grid, quiet


def that_was(play: Play[Sewer], index: int) -> list[ft.Control]:
    before, move, _ = play.saved.step(index)
    if not isinstance(move, Buy | Cheese | SellPipes | SellBundle):
        return []
    others = sorted(
        (seat for seat in before.present if seat != before.turn), key=lambda seat: seat < before.turn
    )
    choices = [
        Key(
            f"That was {look.name}",
            Do(_review, play, index, seat),
            picture=look.drawing,
            fill=look.colour,
            size=14,
        )
        for seat, look in play.looks_of(others).items()
    ]
    return [
        quiet('Forgot "Next turn"? Move this, and what followed, into the right turn.'),
        *grid(choices, min(2, len(choices))),
    ]


def _review(play: Play[Sewer], index: int, seat: int) -> None:
    play.phone.open(Review, play, in_turn_of(play.saved, index, seat))
