"""The buttons for cheese: one of a colour, or several at once that no boss sells."""

from collections.abc import Callable

import flet as ft

from companion.game.moves import Move
from companion.riches.log import COLOUR_NAMES
from companion.riches.moves import BOSSES, COLOURS, Cheese, ColourWord, PlainCheese
from companion.riches.state import CHEESES_A_TURN, Sewer
from companion.words import joined, phrase, plural, sentence
from views.games.play.controller import GameController
from views.shell import theme
from views.shell.drawing.surface import viewport
from views.shell.taps.actions import Do
from views.shell.theme import short
from views.widgets.buttons.button import Button, button_row

BUY_CHEESE = {
    "red": phrase("Buy red cheese"),
    "green": phrase("Buy green cheese"),
    "blue": phrase("Buy blue cheese"),
}
FILLS = {"red": "coral", "green": "lime", "blue": "sky"}
InTurn = Callable[[Do, Move], Do]


def cheese_row(controller: GameController[Sewer], in_turn: InTurn) -> ft.Control:
    one = (_one(controller, colour, in_turn) for colour in COLOURS)
    several = (_several(controller, count, in_turn) for count in range(2, CHEESES_A_TURN + 1))
    if viewport().large_text:
        return button_row(*one, *several, height=58)
    row = button_row(*one, *several, height=58, wraps=False)
    assert isinstance(row, ft.Row)
    row.spacing = 4
    return row


def _one(controller: GameController[Sewer], colour: ColourWord, in_turn: InTurn) -> ft.Control:
    state, cheese = controller.state, Cheese(colours=(colour,))
    price, boss = state.cheese_price(colour), state.holder(BOSSES[colour])
    note: str = phrase("costs {price}", price=price) if price else phrase("free")
    if not state.cheeses_left:
        note = phrase("{most} a turn", most=CHEESES_A_TURN)
    elif price and boss is not None:
        note = short(state.names[boss], 8)
    return Button(
        sentence(COLOUR_NAMES[colour]),
        in_turn(controller.move(cheese, repeats=True), cheese),
        picture=f"cheese-{colour}" if boss is None else controller.looks[boss].drawing,
        picture_size=22,
        note=note,
        fill=theme.PLAYER_COLOURS[FILLS[colour]],
        size=13,
        stacked=True,
        name=BUY_CHEESE[colour],
    )


def _several(controller: GameController[Sewer], count: int, in_turn: InTurn) -> ft.Control:
    plain = controller.state.plain_colours
    move: Move = PlainCheese(count=count)
    picture, note = "cheese", phrase("any") if plain else phrase("all bossed")
    if len(plain) == 1:
        move = Cheese(colours=(plain[0],) * count)
        picture, note = f"cheese-{plain[0]}", COLOUR_NAMES[plain[0]]
    elif len(plain) == 2:
        (bossed,) = set(COLOURS) - set(plain)
        note = phrase("not {colour}", colour=COLOUR_NAMES[bossed])
    return Button(
        f"×{count}",
        in_turn(controller.move(move), move) if plain else None,
        picture=picture,
        picture_size=19,
        note=note,
        fill=theme.PLAYER_COLOURS["gold"],
        size=16,
        stacked=True,
        name=joined(", ", (plural("Buy {n} cheese", "Buy {n} cheeses", count), note)),
    )
