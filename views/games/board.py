"""What a game shows during play."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

import flet as ft

from companion.state import S, Step
from companion.words import phrase
from views.games.controller import GameController
from views.games.styles import STYLES
from views.shell.actions import Do
from views.shell.panel import Panel
from views.shell.theme import Look
from views.widgets.tile import TileData, tiles


class Board(ABC, Generic[S]):
    tiles_in_rows: ClassVar[bool] = False
    turn_question: ClassVar[str] = phrase("Whose turn is it?")

    def __init__(self, controller: GameController[S]) -> None:
        self.controller = controller
        self.panels = controller.panels
        self.style = STYLES[controller.match.head.game]

    @property
    def state(self) -> S:
        return self.controller.state

    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def tile(self, seat: int, look: Look, tappable: bool) -> TileData: ...

    def field(self, width: float, height: float, tappable: bool = True) -> ft.Control:
        """All that stands above the controls; the scoreboard shows just this."""
        looks = self.controller.looks
        data = [self.tile(seat, looks[seat], tappable) for seat in self.state.present]
        return tiles(
            data, width, height, self.tiles_in_rows, tappable and self.controller.settings.face_to_face
        )

    def rows_needed(self) -> int:
        """How many lines of tiles the field takes when enlarged text stacks them."""
        return max(3, len(self.state.present))

    @abstractmethod
    def controls(self) -> list[ft.Control]:
        """Rows with a height of their own, the likeliest tap last."""

    @abstractmethod
    def topic(self) -> str:
        """The part of the rules that is in play."""

    @abstractmethod
    def set_by_hand(self, seat: int) -> None: ...

    def before_ending(self) -> tuple[str, Do] | None:
        """Anything that the result should wait for: its name, and the way to enter it."""
        return None

    def effect(self, step: Step[S]) -> str | None:
        """The sound that a move makes."""
        return None

    def book(self) -> tuple[str, Do] | None:
        """The game's own view of the past, beside the log: its name, and the way to it."""
        return None

    def editor(self, index: int) -> Panel | None:
        """A quicker way to change a past move than entering it again."""
        return None

    def more_corrections(self, index: int) -> list[ft.Control]:
        return []

    def on_key(self, key: str) -> None:
        """A key of a laptop's keyboard."""
