"""Moving a purchase into the turn it belongs to."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.game.moves import Move
from companion.match.view import MatchView
from companion.riches.state import Sewer
from companion.riches.turns import Claim, Reading, claims, in_doubt, in_last_turn_of, readings
from companion.words import joined, phrase
from views.games.corrections.review import Review
from views.games.play.controller import GameController
from views.shell.taps.actions import Do
from views.widgets.basics.text import quiet
from views.widgets.buttons.button import Button, grid
from views.widgets.panels.questions import PickPlayer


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
    match = controller.saved
    review = partial(Review, controller, base=tuple(match.moves), handed_over=match.moves[index])
    if claim.earlier:
        controller.panels.show(review(in_last_turn_of(match, index, claim.seat)))
    else:
        _narrow_down(controller, match.copied(), readings(match, index, claim.seat), review)


def _narrow_down(
    controller: GameController[Sewer],
    match: MatchView[Sewer],
    ways: Sequence[Reading],
    review: Callable[[Sequence[Move]], Review],
) -> None:
    """Ask who made a later purchase, or whose turn it is now, until only one of `ways` is left."""
    if len(ways) == 1:
        controller.panels.show(review(ways[0].moves))
        return
    index = in_doubt(ways)
    by_seat: dict[int, list[Reading]] = {}
    for way in ways:
        by_seat.setdefault(way.turn if index is None else way.buyers[index], []).append(way)
    title, words = phrase("Whose turn is it now?"), ""
    if index is not None:
        title = phrase("And who was this?")
        words = joined(": ", (phrase("Move {number}", number=index + 1), match.told(index)))
    looks = {seat: look for seat, look in enumerate(controller.looks) if seat in by_seat}
    controller.panels.show(
        PickPlayer(title, looks, lambda seat: _narrow_down(controller, match, by_seat[seat], review), words)
    )
