"""The panel for a round, new or old: the players' chips, with the game's own pad."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.rounds import RoundPiece
from companion.words import joined, phrase
from views.games.controller import GameController, GamePanel
from views.shell.actions import Do
from views.shell.surface import viewport
from views.widgets.buttons import Button, button_row, grid
from views.widgets.frame import width_inside
from views.widgets.metrics import GAP, TOUCH, height_of

NAMED_CHIP = 74  # the height at which a chip has room for a name
LOW_CHIP = 62
AROUND_THE_BODY = 73  # a panel's title and margins


class HandPad(ABC):
    """A game's way to enter one player's hand."""

    def __init__(self, panel: "RoundPanel") -> None:
        self.panel = panel

    @property
    @abstractmethod
    def is_typing(self) -> bool:
        """A number has been begun, and not yet entered."""

    @abstractmethod
    def on_chip(self, seat: int) -> str:
        """That seat's score, if it has one or is being given one."""

    @abstractmethod
    def draw(self, width: float, room: float) -> list[ft.Control]:
        """With the panel's chips, wherever they fit."""

    @abstractmethod
    def extra_buttons(self) -> list[ft.Control]: ...

    @abstractmethod
    def take_typed(self) -> None:
        """Going on without Enter keeps the number."""

    @abstractmethod
    def on_key(self, key: str) -> None: ...


class RoundPanel(GamePanel[Any], ABC):
    lingers = True
    takes_keys = True

    def __init__(self, controller: GameController[Any], pad: type[HandPad], seat: int) -> None:
        super().__init__(controller)
        self.seat = seat
        self.pad = pad(self)
        self.long = viewport().small  # a phone gives a round all of its screen, for larger buttons

    @property
    @abstractmethod
    def draft(self) -> Any: ...

    @property
    @abstractmethod
    def seats(self) -> Sequence[int]: ...

    @abstractmethod
    def enter(self, piece: RoundPiece, repeats: bool = False) -> None: ...

    def draw(self) -> list[ft.Control]:
        room = viewport().height - AROUND_THE_BODY - height_of(self.footer())
        return self.pad.draw(width_inside(self.long), room)

    def chips(self, width: float, room: float, down: int) -> list[ft.Control]:
        draft, looks, seats = self.draft, self.controller.looks, self.seats
        across = math.ceil(len(seats) / down)
        height = max(LOW_CHIP, (room + GAP) / math.ceil(len(seats) / across) - GAP)
        width = width / across - GAP
        named = height >= NAMED_CHIP * viewport().text_scale
        chips = []
        for seat in seats:
            shown = self.pad.on_chip(seat)
            chips.append(
                Button(
                    shown or "?",
                    Do(self.select, seat),
                    picture=looks[seat].drawing,
                    picture_size=max(28, min(height * 0.33, width)),
                    note=looks[seat].name if named else "",
                    fill=looks[seat].colour if seat == self.seat or draft.has(seat) else None,
                    size=max(20, min(height * 0.26, width * 1.5 / max(2.5, len(shown)))),
                    stacked=True,
                    name=joined(": ", (looks[seat].name, shown or phrase("no score yet"))),
                    chosen=seat == self.seat,
                )
            )
        return grid(chips, across, height, wraps=False)

    def footer(self) -> list[ft.Control]:
        buttons = self.pad.extra_buttons()
        return [button_row(*buttons, height=TOUCH)] if buttons else []

    def select(self, seat: int) -> None:
        self.pad.take_typed()
        self.seat = seat

    def on_key(self, key: str) -> None:
        self.pad.on_key(key)
