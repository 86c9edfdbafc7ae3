"""What a game's screens provide: a Cover for before and after play, and a Board for during it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic

import flet as ft

from companion.game import S, Step
from companion.moves import Move
from views.games.catalogue import STYLES
from views.games.play import Play
from views.screen import Sheet
from views.widgets.options import HouseRule, OptionsForm
from views.widgets.tile import Face, tiles


class Cover(ABC, Generic[S]):
    house_rules: ClassVar[tuple[HouseRule, ...]] = ()
    seat_options: ClassVar[tuple[str, ...]] = ("first",)  # options whose values are seats
    chart_title: ClassVar[str]

    @abstractmethod
    def options(self, form: OptionsForm) -> list[ft.Control]: ...

    def folded_options(self, form: OptionsForm) -> list[ft.Control]:
        return [rule.toggle(form.values, form.set) for rule in self.house_rules]

    def options_in_force(self, state: S) -> dict[str, Any]:
        return state.options.model_dump(mode="json")

    @abstractmethod
    def ways_to_play_on(self, state: S) -> list[tuple[str, dict[str, Any]]]:
        """What the winner screen offers: a label, and the options that change."""

    def note_on_playing_on(self, state: S) -> str:
        return ""

    def goal_line(self, state: S) -> tuple[str, int] | None:
        return None

    @abstractmethod
    def feat_lines(self, feats: Mapping[str, int], best_score: int) -> list[tuple[str, str]]: ...


class Board(ABC, Generic[S]):
    tiles_in_rows: ClassVar[bool] = False
    turn_question: ClassVar[str] = "Whose turn is it?"

    def __init__(self, play: Play[S]) -> None:
        self.play = play
        self.phone = play.phone
        self.accent = STYLES[play.match.head.game].accent

    @property
    def state(self) -> S:
        return self.play.state

    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def face(self, seat: int, tappable: bool) -> Face: ...

    def field(self, width: float, height: float, tappable: bool = True) -> ft.Control:
        """All that stands above the controls; the scoreboard shows just this."""
        faces = [self.face(seat, tappable) for seat in self.state.present]
        return tiles(faces, width, height, self.tiles_in_rows, tappable and self.phone.settings.face_to_face)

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

    def effect(self, step: Step[S]) -> str | None:
        """The sound that a move makes."""
        return None

    def book(self) -> tuple[str, Callable[[], Sheet]] | None:
        """The game's own view of the past, beside the log."""
        return None

    def editor(self, index: int) -> Sheet | None:
        """A quicker way to change a past move than entering it again."""
        return None

    def more_corrections(self, index: int) -> list[ft.Control]:
        return []

    def before_putting_aside(self) -> Sequence[Move]:
        return ()

    def on_key(self, key: str) -> None:
        """A key of a laptop's keyboard."""


class GameSheet(Sheet, Generic[S]):
    """A sheet for making a move, which closes if the game ends under it."""

    def __init__(self, play: Play[S]) -> None:
        super().__init__(play.phone)
        self.play = play

    @property
    def state(self) -> S:
        return self.play.state

    def is_stale(self) -> bool:
        return self.play.match.over
