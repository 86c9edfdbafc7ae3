"""What a screen and a sheet are. Both are plain objects, so what they hold outlives a reconnect."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ParamSpec

import flet as ft

if TYPE_CHECKING:
    from views.live import Change
    from views.phone import Phone

P = ParamSpec("P")


class Do:
    """A call to make on a tap. Equal calls are equal, which lets an unchanged key skip its redraw."""

    __slots__ = ("args", "function", "keywords")

    def __init__(self, function: Callable[P, Any], /, *args: P.args, **keywords: P.kwargs) -> None:
        self.function: Callable[..., Any] = function
        self.args = args
        self.keywords = keywords

    def __call__(self) -> None:
        self.function(*self.args, **self.keywords)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Do):
            return NotImplemented
        return (self.function, self.args, self.keywords) == (other.function, other.args, other.keywords)


class Screen:
    keeps_awake = False

    def __init__(self, phone: "Phone") -> None:
        self.phone = phone

    def refresh(self) -> None:
        """Called before each drawing, and also while a sheet covers the screen so that it isn't drawn."""

    def draw(self) -> ft.Control:
        raise NotImplementedError

    def follow(self, changes: "Sequence[Change]") -> None:
        """Something was saved, here or on another phone. A redraw comes next."""

    def step_back(self) -> bool:
        """Take the device's Back for something on this screen, and say whether it was taken."""
        return False

    def on_key(self, key: str, ctrl: bool, shift: bool) -> None:
        """A key of a laptop's keyboard."""


class Sheet:
    """A panel over the screen."""

    title = ""
    long = False  # takes the whole height, and scrolls between its title and its footer
    lingers = False  # stays built once closed, so a tap that comes late must be harmless

    def __init__(self, phone: "Phone") -> None:
        self.phone = phone

    def draw(self) -> list[ft.Control]:
        raise NotImplementedError

    def footer(self) -> list[ft.Control]:
        """What stays in reach while the rest scrolls."""
        return []

    def is_stale(self) -> bool:
        """Whether the game has moved on so that this makes no sense any more."""
        return False

    def dismissed(self) -> None:
        """Closed by Back or a tap outside. What was typed is taken here."""

    def on_key(self, key: str) -> None:
        """A key of a laptop's keyboard."""
