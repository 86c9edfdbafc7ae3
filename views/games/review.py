"""What a correction will change, before it is applied."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.corrections import preview
from companion.moves import Move
from companion.words import joined, phrase, plural
from storage.service.commands import Amend, amendment
from views.games.controller import GameController
from views.shell import theme
from views.shell.actions import Do
from views.shell.panel import Panel
from views.widgets.buttons import Button, button_row
from views.widgets.slab import card
from views.widgets.text import quiet, text

CASUALTIES_SHOWN = 20


def review_correction(controller: GameController[Any]) -> None:
    if correction := controller.correction:
        correction.entered = False
        controller.panels.show(Review(controller, correction.proposal))


class Review(Panel):
    title = phrase("What will change")

    def __init__(self, controller: GameController[Any], proposal: Sequence[Move]) -> None:
        match, correction = controller.saved, controller.correction
        self.controller = controller
        self.proposal = proposal
        self.preview = preview(match, proposal)
        self.command = amendment(
            match, self.preview.moves, correction.revision if correction else match.head.revision
        )
        self.long = len(self.preview.casualties) > 2

    def draw(self) -> list[ft.Control]:
        changes = self.preview.changes or (phrase("No score changes."),)
        parts = [card(*(text(line, bold=True) for line in changes))]
        casualties = self.preview.casualties
        if casualties:
            warning = plural(
                "{n} later move would no longer be possible:",
                "{n} later moves would no longer be possible:",
                len(casualties),
            )
            parts.append(text(warning))
        for casualty in casualties[:CASUALTIES_SHOWN]:
            number = phrase("Move {number}", number=casualty.number) if casualty.number else ""
            name = joined(": ", (number, casualty.words))
            parts.append(card(text(name, 15, bold=True), quiet(casualty.reason), spacing=0))
        if rest := casualties[CASUALTIES_SHOWN:]:
            numbers = joined(", ", (one.number for one in rest))
            parts.append(quiet(phrase("And the moves numbered {numbers}.", numbers=numbers)))
        return parts

    def footer(self) -> list[ft.Control]:
        controller, casualties = self.controller, self.preview.casualties
        others = [Button(phrase("Cancel"), Do(controller.stop_correcting), size=15)]
        label = phrase("Apply")
        if casualties:
            first = casualties[0]
            change = (
                phrase("Change move {number}", number=first.number) if first.number else phrase("Change it")
            )
            others.append(
                Button(change, Do(controller.wind_back, self.proposal, first.position, True), size=15)
            )
            label = plural("Apply and remove {n} move", "Apply and remove {n} moves", len(casualties))
        if controller.correction:
            others.append(Button(phrase("Add a move"), Do(controller.panels.close_all), size=15))
        apply = Button(label, Do(self.apply, self.command), fill=theme.ROSE if casualties else theme.ORANGE)
        return [ft.Column([button_row(*others), button_row(apply, height=54)], spacing=7)]

    def apply(self, command: Amend) -> None:
        try:
            self.controller.send(command)
        finally:
            self.controller.stop_correcting()
