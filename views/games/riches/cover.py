"""The options of Rats to Riches, and its pages in the record book."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from companion.riches.state import Sewer
from companion.riches.story import REASONS
from views.games.board import Cover
from views.widgets.options import HouseRule, OptionsForm


class RichesCover(Cover[Sewer]):
    chart_title = "Swindle"
    house_rules = (
        HouseRule(
            "big_cheese_pay",
            "The Big Cheese adds to income",
            "2 more income in place of the award",
            "income",
            "award",
        ),
        HouseRule(
            "big_cheese_tie",
            "A tie leaves no Big Cheese",
            "Even if the holder is among the tied",
            "nobody",
            "holder",
        ),
    )

    def options(self, form: OptionsForm) -> list[ft.Control]:
        target = form.number("Swindle to win", "target", form.values.get("target", 100), (50, 100, 150))
        return [*target, *form.opener("First player", "first")]

    def ways_to_play_on(self, state: Sewer) -> list[tuple[str, dict[str, Any]]]:
        next_fifty = max(rat.swindle for rat in state.rats) // 50 * 50 + 50
        return [(f"On to {target}", {"target": target}) for target in (next_fifty, next_fifty + 50)]

    def goal_line(self, state: Sewer) -> tuple[str, int]:
        return "Target", state.options.target

    def feat_lines(self, feats: Mapping[str, int], best_score: int) -> list[tuple[str, str]]:
        sources = [
            (f"Swindle: {words}", str(amount))
            for reason, words in REASONS.items()
            if (amount := feats.get(f"from_{reason}"))
        ]
        return [
            ("Most Swindle at the end", str(best_score)),
            ("Biggest pipe sale", str(feats.get("highest_pipe_sale", "none"))),
            ("Rounds as Big Cheese", str(feats.get("big_cheese_rounds", 0))),
            *sources,
        ]


COVER = RichesCover()
