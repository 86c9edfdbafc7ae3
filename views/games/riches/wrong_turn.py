"""Moving a purchase into the turn it belongs to."""

import flet as ft

from companion.riches.state import Sewer
from companion.riches.turns import Claim, claims, in_last_turn_of, in_turn_of
from companion.words import phrase
from views.games.controller import GameController
from views.games.review import Review
from views.shell.actions import Do
from views.widgets.buttons import Button, grid
from views.widgets.text import quiet


def that_was(controller: GameController[Sewer], index: int) -> list[ft.Control]:
    looks = controller.looks
    choices = [
        Button(
            phrase("That was {name}", name=looks[claim.seat].name),
            Do(_review, controller, index, claim),
            picture=looks[claim.seat].drawing,
            note=phrase("in their last turn") if claim.earlier else phrase("in their next turn"),
            fill=looks[claim.seat].colour,
            size=14,
        )
        for claim in claims(controller.saved, index)
    ]
    if not choices:
        return []
    hint = phrase('Forgot "Next turn", or tapped it too soon? Move this into the right turn.')
    return [quiet(hint), *grid(choices, min(2, len(choices)))]


def _review(controller: GameController[Sewer], index: int, claim: Claim) -> None:
    match, purchase = controller.saved, controller.saved.moves[index]
    if claim.earlier:
        moved_back = in_last_turn_of(match, index, claim.seat)
        controller.panels.show(Review(controller, moved_back, handed_over=purchase))
        return
    shifted, caught_up = (in_turn_of(match, index, claim.seat, way) for way in (False, True))
    other_way = (phrase("The later turns were right"), caught_up) if len(caught_up) != len(shifted) else None
    controller.panels.show(Review(controller, shifted, other_way=other_way, handed_over=purchase))
