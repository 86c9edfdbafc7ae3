"""What a game shows during play."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

import flet as ft

from companion.game.state import S, Step
from companion.words import phrase
from views.games.play.controller import GameController
from views.games.play.deal import Dealt
from views.games.styles import Style, style_of
from views.shell.drawing.surface import viewport
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.shell.theme import Look
from views.widgets.moments.flourish import Moments, News
from views.widgets.moments.highlight import Highlight
from views.widgets.tiles.arrangement import Cue, stacked, tiles, tiles_facing_out
from views.widgets.tiles.data import TileData


class Board(ABC, Generic[S]):
    tiles_in_rows: ClassVar[bool] = False
    turn_question: ClassVar[str] = phrase("Whose turn is it?")

    def __init__(self, controller: GameController[S]) -> None:
        self.controller = controller
        self.panels = controller.panels
        self._moments = Moments(len(controller.saved.moves))

    @property
    def style(self) -> Style:
        return style_of(self.controller.match.title)

    @property
    def state(self) -> S:
        return self.controller.state

    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def tile(self, seat: int, look: Look, tappable: bool) -> TileData: ...

    @abstractmethod
    def cue(self) -> tuple[int | None, str]:
        """Who must act, if anyone, and what they are asked."""

    def deal(self) -> tuple[Dealt, ...]:
        return ()

    def field(self, width: float, height: float, tappable: bool = True) -> ft.Control:
        """All that stands above the controls; the scoreboard shows just this."""
        match, looks, seats = self.controller.match, self.controller.looks, self.state.present
        leaders = match.game.leaders(self.state)
        if len(leaders) > max(2, (len(seats) - 1) // 2):  # a crowd of crowns tells nothing
            leaders = []
        data = [self.tile(seat, looks[seat], tappable)._replace(leads=seat in leaders) for seat in seats]
        if self.shows_places():
            places = match.outcome.places
            data = [tile._replace(place=places[seat]) for seat, tile in zip(seats, data, strict=True)]
        if self.faces_out(width, tappable):
            seat, words = self.cue()
            drawn = tiles_facing_out(
                data, width, height, Cue(None if seat is None else seats.index(seat), words)
            )
        else:
            drawn = tiles(data, width, height, self.tiles_in_rows)
        news = self.news(match.step(len(match.moves) - 1)) if match.moves and not match.over else ()
        return self._moments.over(drawn, len(self.controller.saved.moves), news, (width, height))

    def shows_places(self) -> bool:
        return False

    def faces_out(self, width: float, tappable: bool) -> bool:
        wanted = tappable and self.controller.settings.face_to_face
        return wanted and not stacked(width) and not self.controller.match.over

    def news(self, step: Step[S]) -> tuple[News, ...]:
        """What a move brought that is worth a moment over the tiles."""
        return ()

    def highlight(self) -> Highlight | None:
        """The last move as a picture, in a game that keeps room for one."""
        return None

    def beside(self, width: float, height: float) -> ft.Control | None:
        """For the room that a large screen has left. Without it, the earlier moves go there."""
        return None

    def empty_seats(self) -> int:
        """How many more tiles the field must be able to hold, which is room that it can spare now."""
        return (
            0
            if self.controller.settings.face_to_face
            else self.controller.match.game.most - len(self.state.present)
        )

    def least_height(self) -> float:
        """Of the field. With enlarged text, or on a very small screen, it scrolls rather than squeezes."""
        room = viewport()
        return max(3, len(self.state.present)) * 62 * room.text_scale if room.large_text else 220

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

    def other_ending(self) -> tuple[str, Do] | None:
        """A way to end the game that has no button on the board: its name, and the way to it."""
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
