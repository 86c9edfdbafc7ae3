"""The score sheet's options, and a title's page in the record book."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.game import Refused
from companion.game.titles import SCORE_SHEET
from companion.reading import LARGEST_NUMBER
from companion.scoresheet.state import Scores
from companion.words import figure, phrase
from views.games.play.info import GameInfo
from views.shell.drawing.surface import surface
from views.shell.taps.actions import Do
from views.widgets.basics.text import text
from views.widgets.buttons.button import Button, button_row
from views.widgets.chart import Goal
from views.widgets.panels.options_form import OptionsForm
from views.widgets.panels.text_field import TextField

USUAL_TARGETS, USUAL_ROUNDS = (50, 100, 500), (3, 5, 10)


class SheetInfo(GameInfo[Scores]):
    key = SCORE_SHEET
    chart_title = phrase("Totals, as the game went")
    head_start_note = phrase("The total that each player starts on. It may be below 0.")
    lowest_start = -LARGEST_NUMBER

    def chosen(self, form: OptionsForm) -> dict[str, Any]:
        if name := self.title_in(form).given:
            return form.values | {"title": name}
        raise Refused(phrase("Give the game a name first."))

    def first_options(self, form: OptionsForm, titles: Sequence[ft.Control] = ()) -> list[ft.Control]:
        field = TextField(
            phrase("Name of the game"), form["title"], partial(_name, form), focus=not form["title"]
        )
        ways = (
            Button(label, Do(form.set, wins=way), picture=picture, size=15, chosen=form["wins"] == way)
            for way, label, picture in (
                ("highest", phrase("Highest wins"), "card-high"),
                ("lowest", phrase("Lowest wins"), "card-low"),
            )
        )
        return [
            ft.Container(ft.Row([field]), padding=ft.Padding(0, 6, 0, 0), key="title"),
            *titles,
            button_row(*ways),
            *self._ending(form),
        ]

    def _ending(self, form: OptionsForm) -> list[ft.Control]:
        target, rounds = form["target"], form["rounds"]
        endings = (
            (phrase("When we say"), "knock", target is None and not rounds, {"target": None, "rounds": None}),
            (
                phrase("At a total"),
                "target",
                target is not None,
                {"target": 100 if target is None else target, "rounds": None},
            ),
            (phrase("After rounds"), "cards", bool(rounds), {"target": None, "rounds": rounds or 5}),
        )
        buttons = (
            Button(label, Do(form.set, **values), picture=picture, size=13, stacked=True, chosen=chosen)
            for label, picture, chosen, values in endings
        )
        rows = [text(phrase("How it ends"), bold=True), button_row(*buttons, height=62)]
        if target is not None:
            rows += form.number(phrase("When anyone reaches"), "target", target, USUAL_TARGETS)
        if rounds:
            rows += form.number(phrase("Rounds"), "rounds", rounds, USUAL_ROUNDS)
        return rows

    def goal_line(self, state: Scores) -> Goal | None:
        target = state.options.target
        return None if target is None else Goal(target, phrase("Ends at {target}", target=target))

    def feat_lines(self, feats: Mapping[str, int], best_score: int | None) -> list[tuple[str, str]]:
        numbers = (
            (phrase("Best total"), best_score),
            (phrase("Highest round"), feats.get("highest_round")),
            (phrase("Lowest round"), feats.get("lowest_round")),
        )
        lines: list[tuple[str, str]] = [
            (label, str(number)) for label, number in numbers if number is not None
        ]
        if rounds := feats.get("rounds"):
            lines.append((phrase("Average round"), figure(feats["round_points"] / rounds, 1)))
        return lines


def _name(form: OptionsForm, title: str) -> None:
    form.set(title=title)
    surface().canvas.redraw()


INFO = SheetInfo()
