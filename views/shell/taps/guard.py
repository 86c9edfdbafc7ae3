"""The one guard that every tap passes.

Flet hands a tap to whatever its control holds by the time it arrives. So each button remembers what it
held in recent drawings, and a tap runs what was under the finger.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from companion.game import TooLate
from companion.words import phrase
from views.shell.taps.actions import Do
from views.shell.taps.touch import Touch, touch_in

DOUBLE_TAP_SECONDS = 0.4
SAME_SPOT = 28  # pixels; less than the way from one button's middle to the next
# A finger already on its way down can't be stopped by a screen that someone else changes under it.
REACTION_SECONDS = 0.5
DRAWINGS_REMEMBERED = 40
SCREEN_CHANGED = phrase("The screen had just changed. Your tap wasn't counted.")


class Target:
    """One place to tap, and what it has held since which drawing."""

    def __init__(self) -> None:
        self._held: deque[tuple[int, Do | None]] = deque(maxlen=DRAWINGS_REMEMBERED)

    def hold(self, action: Do | None, drawing: int) -> None:
        self._held.append((drawing, action))

    def held_in(self, drawing: int) -> Do | None:
        return next((action for since, action in reversed(self._held) if since <= drawing), None)


class Tap(NamedTuple):
    target: Target
    action: Do | None
    touch: Touch


class Taps:
    def __init__(self, run: Callable[[Callable[[], object]], None], redraw: Callable[[], None]) -> None:
        self.drawing = 0  # the number of the latest
        self.touches = 0  # the number of the last that arrived
        self._run = run
        self._redraw = redraw
        self._last: Tap | None = None
        self._under_finger: int | None = None
        self._drawn_at: deque[tuple[int, float]] = deque(maxlen=DRAWINGS_REMEMBERED)
        self._foreign: deque[int] = deque(maxlen=DRAWINGS_REMEMBERED)

    @property
    def shown(self) -> int:
        """The drawing that the tap in hand was made on (for a key, maybe the next). Otherwise the latest."""
        return self.drawing if self._under_finger is None else self._under_finger

    def begin_drawing(self) -> None:
        self.drawing += 1
        self._drawn_at.append((self.drawing, time.monotonic()))

    def expect_foreign_change(self) -> None:
        """The next drawing shows what another phone did."""
        self._foreign.append(self.drawing + 1)

    def press(self, target: Target, stamp: object = None) -> None:
        touch = self._arrived(stamp)
        seen = self._seen(touch)
        tap = Tap(target, target.held_in(seen), touch)
        if self._last and _is_second_half(self._last, tap):
            # A third touch is as much a slip as the second, so the wait starts again.
            later = self._last.touch.model_copy(update={"at": touch.at, "held": touch.held})
            self._last = self._last._replace(touch=later)
        elif tap.action is None:
            self._run(_refuse)
        # With no answer on the screen yet, tapping again only says the same thing again.
        elif tap.action.repeats or not self._is_said_again(tap):
            self._last = tap
            self._run_on(seen, tap.action)
        self._redraw()  # not before: a drawing that is already due would show the move ahead of its save

    def _is_said_again(self, tap: Tap) -> bool:
        last = self._last
        return last is not None and last.target is tap.target and last.touch.drawing == tap.touch.drawing

    def acknowledge(self, stamp: object) -> None:
        """Even a tap that does nothing is answered, or the page would take it for one that was lost."""
        self._arrived(stamp)
        self._redraw()

    def _arrived(self, stamp: object) -> Touch:
        touch = touch_in(stamp) or self._touch_now()
        self.touches = max(self.touches, touch.number)
        return touch

    def run_now(self, action: Do, stamp: object = None) -> None:
        """For what has no button and can't be done twice by a slip: a keyboard's key, or a long press.

        Keys may run ahead of their own phone's drawings, but not of what another phone has changed.
        """
        seen, self._last = self._seen(self._arrived(stamp)), None
        self._run_on(
            next((number - 1 for number in self._foreign if number > seen), self.drawing + 1), action
        )

    def _run_on(self, drawing: int, action: Do) -> None:
        self._under_finger = drawing
        try:
            self._run(action)
        finally:
            self._under_finger = None

    def _seen(self, touch: Touch) -> int:
        sudden = (
            number for number, ago in touch.painted if ago < REACTION_SECONDS and number in self._foreign
        )
        return next(sudden, touch.drawing + 1) - 1

    def _touch_now(self) -> Touch:
        """Without a stamp, as in a native app, the time of arrival is all there is to go by."""
        moment = time.monotonic()
        return Touch(at=moment, painted=tuple((number, moment - at) for number, at in self._drawn_at))


def _is_second_half(first: Tap, second: Tap) -> bool:
    if not 0 <= second.touch.at - first.touch.at < first.touch.held + DOUBLE_TAP_SECONDS:
        return False
    if second.target is first.target:
        return not (first.action and first.action.repeats and second.action and second.action.repeats)
    if first.touch.spot and second.touch.spot:
        return math.dist(first.touch.spot, second.touch.spot) < SAME_SPOT
    # With no telling where it was, the suspect is a button that the first tap brought up.
    return second.target.held_in(first.touch.drawing) is None


def _refuse() -> None:
    raise TooLate(SCREEN_CHANGED)
