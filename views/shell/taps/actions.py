"""The actions that buttons run when they are tapped."""

from collections.abc import Callable
from typing import Any, ClassVar, ParamSpec

P = ParamSpec("P")


class Do:
    """A call to make on a tap. Two with the same function and arguments are equal, which saves a redraw."""

    __slots__ = ("args", "function", "keywords")
    repeats: ClassVar[bool] = False

    def __init__(self, function: Callable[P, Any], /, *args: P.args, **keywords: P.kwargs) -> None:
        self.function: Callable[..., Any] = function
        self.args = args
        self.keywords = keywords

    def __call__(self) -> None:
        self.function(*self.args, **self.keywords)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Do):
            return NotImplemented
        mine, theirs = ((one.repeats, one.function, one.args, one.keywords) for one in (self, other))
        return mine == theirs


class Repeat(Do):
    """For a button that is meant to be tapped in quick runs, such as a digit. Every tap counts."""

    __slots__ = ()
    repeats = True
