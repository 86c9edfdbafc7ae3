"""Fight Right Meow's options, and its pages in the record book."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from companion.meow.guide import PLAIN_ODDS
from companion.meow.state import Fight
from companion.meow.story import KIND_NAMES
from views.games.board import Cover
from views.widgets.options import HouseRule, OptionsForm


class MeowCover(Cover[Fight]):
    chart_title = "Scratching Posts"
    house_rules = (
        HouseRule("army_all_three", "All three kittens fight", "Army Kittens go on after a hit"),
        HouseRule(
            "attacker_may_open",
            "The attacker may augment first",
            "If behind when the defender stands at once",
        ),
        HouseRule(
            "counter_after_miss", "Counter after a miss", "A missed feral or surprise call can be countered"
        ),
        HouseRule("last_life_once", "One last life each", "The roll is offered only once a game"),
    )

    def options(self, form: OptionsForm) -> list[ft.Control]:
        title = "Posts for a latecomer" if form.in_play else "Scratching Posts"
        return form.number(title, "posts", form.values.get("posts", 3), (1, 2, 3, 5))

    def ways_to_play_on(self, state: Fight) -> list[tuple[str, dict[str, Any]]]:
        return [("Everyone who is out gets one post back", {})]

    def feat_lines(self, feats: Mapping[str, int], best_score: int) -> list[tuple[str, str]]:
        lines = []
        for kind, odds in PLAIN_ODDS.items():
            if attacks := feats.get(f"attacks_{kind}"):
                hits = feats.get(f"hits_{kind}", 0)
                label = f"{KIND_NAMES[kind]} hits (plain odds {float(odds):.0%})"
                lines.append((label, f"{hits} of {attacks}, {hits / attacks:.0%}"))
        last_lives = f"{feats.get('last_lives_won', 0)} of {feats.get('last_lives', 0)}"
        return [*lines, ("Augments spent", str(feats.get("augments", 0))), ("Last lives won", last_lives)]


COVER = MeowCover()
