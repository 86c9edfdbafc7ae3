"""What a correction will change, before it is applied."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.corrections.preview import Casualty, brought_up_to_date, preview
from companion.game.moves import Move
from companion.words import joined, phrase, plural
from storage.service.commands import Amend, amendment
from views.games.play.controller import Correction, GameController
from views.shell import theme
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.widgets.basics.metrics import GAP
from views.widgets.basics.slab import card
from views.widgets.basics.text import quiet, text
from views.widgets.buttons.button import Button, button_row

MOVES_NAMED = 20


def review_correction(controller: GameController[Any]) -> None:
    if correction := controller.correction:
        controller.panels.show(Review(controller, correction.proposal, base=correction.base))


def after_entry(controller: GameController[Any], correction: Correction[Any]) -> None:
    """Open the review after a move is entered, unless it would only ask to finish the current battle."""
    correction.entered = False
    review = Review(controller, correction.proposal, base=correction.base)
    seen = review.preview
    if seen.gap and seen.gap.position == seen.casualties[0].position == len(correction.earlier_and_entered):
        correction.purpose = seen.gap.words
    else:
        controller.panels.show(review)


class Review(Panel):
    """Previews a correction. If someone makes a move meanwhile, the preview is updated to include it."""

    title = phrase("What will change")

    def __init__(
        self,
        controller: GameController[Any],
        proposal: Sequence[Move],
        base: Sequence[Move] | None = None,
        handed_over: Move | None = None,
    ) -> None:
        """`base` is the move list that `proposal` was made from. It defaults to the game's current moves."""
        self.controller = controller
        self.base = tuple(controller.saved.moves if base is None else base)
        self.wanted = proposal
        self.handed_over = handed_over
        self.let_shift = True
        self._work_out()

    def _work_out(self) -> None:
        match = self.controller.saved
        self.revision = match.head.revision
        self.proposal = brought_up_to_date(match, self.base, self.wanted)
        self.preview = seen = preview(match, self.proposal or [], self.let_shift, self.handed_over)
        self.casualties = [one for one in seen.casualties if not seen.gap or one.position < seen.gap.position]
        self.long = self.proposal is not None and len(self.casualties) + len(seen.shifts) > 2

    def draw(self) -> list[ft.Control]:
        if self.revision != self.controller.saved.head.revision:
            self._work_out()
        if self.proposal is None:
            return [
                text(
                    phrase(
                        "Someone has just changed that same move, or one before it. Look at the log again."
                    )
                )
            ]
        seen = self.preview
        if seen.gap:
            parts = [card(text(seen.gap.words, bold=True), quiet(phrase("The later moves wait for that.")))]
        else:
            parts = [
                card(*(text(line, bold=True) for line in seen.changes or (phrase("No score changes."),)))
            ]
        if self.controller.correction and self.controller.match.draft:
            parts.append(text(phrase("The round that you began isn't whole yet, so it isn't part of this.")))
        lost = plural(
            "{n} later move would no longer be possible:",
            "{n} later moves would no longer be possible:",
            len(self.casualties),
        )
        shifted = plural("{n} move would change hands:", "{n} moves would change hands:", len(seen.shifts))
        return [*parts, *_named(lost, self.casualties), *_named(shifted, seen.shifts)]

    def footer(self) -> list[ft.Control]:
        controller, seen = self.controller, self.preview
        others = [Button(phrase("Cancel"), Do(controller.stop_correcting), size=15)]
        if self.proposal is None:
            return [button_row(*others)]
        if self.casualties:
            first = self.casualties[0]
            change = (
                phrase("Change move {number}", number=first.number) if first.number else phrase("Change it")
            )
            others.append(Button(change, self._winding_back(first.position, replacing=True), size=15))
        if controller.correction and not seen.gap:
            others.append(Button(phrase("Add a move"), Do(controller.panels.close_all), size=15))
        rows = [button_row(*others), *self._other_ways(), button_row(self._go_on(), height=54)]
        return [ft.Column(rows, spacing=GAP)]

    def _other_ways(self) -> list[ft.Control]:
        proposal = self.proposal or []
        if shifts := sum(proposal[one.position] is not self.handed_over for one in self.preview.shifts):
            label = plural("Remove that move instead", "Remove those {n} moves instead", shifts)
            return [button_row(Button(label, Do(self.remove_shifted), size=15))]
        return []

    def _go_on(self) -> ft.Control:
        seen, lost = self.preview, len(self.casualties)
        if seen.gap:
            label, on = phrase("Enter it now"), self._winding_back(seen.gap.position, replacing=False)
            note = plural("and remove {n} move", "and remove {n} moves", lost) if lost else ""
        else:
            label = (
                plural("Apply and remove {n} move", "Apply and remove {n} moves", lost)
                if lost
                else phrase("Apply")
            )
            on = Do(self.apply, amendment(self.controller.saved, seen.kept, self.revision))
            shifts = len(seen.shifts)
            note = plural("{n} move changes hands", "{n} moves change hands", shifts) if shifts else ""
        return Button(label, on, note=note, fill=theme.ROSE if lost else theme.ORANGE)

    def _winding_back(self, position: int, replacing: bool) -> Do:
        return Do(
            self.controller.wind_back,
            self.proposal or [],
            position,
            replacing,
            tuple(self.controller.saved.moves),
        )

    def remove_shifted(self) -> None:
        self.let_shift = False
        self._work_out()

    def apply(self, command: Amend) -> None:
        self.controller.send(command)
        self.controller.stop_correcting()


def _named(heading: str, moves: Sequence[Casualty]) -> list[ft.Control]:
    parts: list[ft.Control] = [text(heading)] if moves else []
    for move in moves[:MOVES_NAMED]:
        number = phrase("Move {number}", number=move.number) if move.number else ""
        parts.append(
            card(text(joined(": ", (number, move.words)), 15, bold=True), quiet(move.reason), spacing=0)
        )
    if rest := moves[MOVES_NAMED:]:
        parts.append(
            quiet(
                phrase(
                    "And the moves numbered {numbers}.", numbers=joined(", ", (one.number for one in rest))
                )
            )
        )
    return parts
