"""Every round of the game, as on paper."""

import flet as ft

from companion.ratatat.moves import Round, worth
from companion.ratatat.state import Sheet
from companion.words import joined, phrase, phrase_in
from views.games.controller import GameController
from views.games.ratatat.old_round import OldRound
from views.shell import theme
from views.shell.actions import Do
from views.shell.panel import Panel
from views.widgets.art import art, avatar
from views.widgets.memo import memo_component
from views.widgets.metrics import CENTRE, MIDDLE, TOUCH
from views.widgets.page import nothing_here
from views.widgets.paging import Paging
from views.widgets.tappable import tappable
from views.widgets.text import numeral, quiet, spoken, text

LABEL_WIDTH = 38


class ScoreSheet(Panel):
    title = phrase("Score sheet")
    long = True

    def __init__(self, controller: GameController[Sheet]) -> None:
        self.controller = controller
        self.paging = Paging(12)

    def draw(self) -> list[ft.Control]:
        match = self.controller.saved
        # Anything that changed a total gets a line, so that the columns add up.
        lines = [
            index
            for index, (before, move, after) in enumerate(match.steps())
            if isinstance(move, Round) or before.totals != after.totals
        ]
        if not lines:
            return [nothing_here(phrase("No round has been scored yet."))]
        heads = (
            spoken(
                look.name,
                ft.Column(
                    [avatar(look, 34), text(look.name, 12, bold=True, lines=1)],
                    spacing=0,
                    horizontal_alignment=MIDDLE,
                ),
                expand=True,
            )
            for look in self.controller.looks
        )
        rows = [self._line(index) for index in reversed(self.paging.of(lines[::-1]))]
        table = ft.Column([_row("", list(heads)), *rows], spacing=3)
        hint = quiet(phrase("Tap a score to change it."), 13, centre=True)
        return [table, *self.paging.buttons(len(lines)), hint]

    def footer(self) -> list[ft.Control]:
        state = self.controller.saved.state
        totals = [
            spoken(
                joined(": ", (phrase("Total for {name}", name=name), total)),
                numeral(total, 24, room=44),
                expand=True,
            )
            for name, total in zip(state.names, state.totals, strict=True)
        ]
        return [
            ft.Container(
                _row(phrase("Total"), totals),
                border=ft.Border(top=ft.BorderSide(3, theme.TEXT)),
                padding=ft.Padding(0, 4, 0, 0),
            )
        ]

    def _line(self, index: int) -> ft.Control:
        match = self.controller.saved
        before, move, after = match.step(index)
        cells: list[ft.Control] = []
        for seat, name in enumerate(match.state.names):
            if seat >= len(after.names):
                cells.append(ft.Container(expand=True))
            elif isinstance(move, Round):
                cells.append(self._score(index, move, seat, name))
            else:
                change = after.totals[seat] - (before.totals[seat] if seat < len(before.totals) else 0)
                cells.append(
                    ft.Container(numeral(f"{change:+}" if change else "", 18, theme.QUIET, 44), expand=True)
                )
        if not isinstance(move, Round):
            return _row(phrase_in("a total put right by hand", "Set"), cells)
        return _row(str(after.rounds) if after.scored else phrase_in("a round after the end", "Over"), cells)

    def _score(self, index: int, move: Round, seat: int, name: str) -> ft.Control:
        before, _, after = self.controller.saved.step(index)
        hand = move.scores[seat]
        counts = bool(after.scored) and after.scored[seat] is not None
        if hand is None:
            shown = "?" if counts else "–"
        else:
            shown = str(worth(hand)) if counts else f"({worth(hand)})"
        knocked = move.knocker == seat
        score = phrase("Round {number}, {name}: {score}", number=after.rounds, name=name, score=shown)
        words = joined(
            ", ", (score, phrase("knocked") if knocked else "", "" if counts else phrase("doesn't count"))
        )
        change = Do(self.controller.panels.open, OldRound, self.controller, index, seat)
        return Cell(shown, knocked, words, change if seat in before.seats_in(move) else None)


@memo_component
def Cell(shown: str, knocked: bool, words: str, on: Do | None) -> ft.Control:
    parts = [numeral(shown, 20, room=30 if knocked else 42), *([art("knock", 14)] if knocked else [])]
    cell = ft.Container(
        ft.Row(parts, spacing=0, alignment=CENTRE),
        height=TOUCH,
        expand=True,
        bgcolor=theme.CARD,
        border_radius=10,
    )
    return tappable(words, on, cell)


def _row(label: str, cells: list[ft.Control]) -> ft.Control:
    return ft.Row(
        [ft.Container(numeral(label, 14, theme.QUIET, LABEL_WIDTH), width=LABEL_WIDTH), *cells], spacing=3
    )
