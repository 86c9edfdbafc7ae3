"""Fight Right Meow's options, and its pages in the record book."""

from collections.abc import Mapping

import flet as ft

from companion.meow import guide
from companion.meow.log import KIND_NAMES
from companion.meow.state import Fight
from companion.words import joined, percent, phrase
from views.games.play.info import GameInfo, out_of
from views.widgets.panels.options_form import OptionsForm


class MeowInfo(GameInfo[Fight]):
    key = "fight-right-meow"
    chart_title = phrase("Scratching Posts")
    head_start_note = phrase("Give a young cat more Scratching Posts, or a strong one fewer.")
    lowest_start = 1

    def options(self, form: OptionsForm) -> list[ft.Control]:
        title = phrase("Posts for a latecomer") if form.in_play else phrase("Scratching Posts")
        return form.number(title, "posts", form["posts"], (1, 2, 3, 5))

    def feat_lines(self, feats: Mapping[str, int], best_score: int | None) -> list[tuple[str, str]]:
        lines = []
        for kind, odds in guide.PLAIN_ODDS.items():
            if attacks := feats.get(f"attacks_{kind}"):
                hits = feats.get(f"hits_{kind}", 0)
                label = phrase(
                    "{attack} hits (plain odds {odds})", attack=KIND_NAMES[kind], odds=percent(float(odds))
                )
                lines.append((label, joined(", ", (out_of(hits, attacks), percent(hits / attacks)))))
        return [
            *lines,
            (phrase("Augments spent"), str(feats.get("augments", 0))),
            (phrase("Last lives won"), out_of(feats.get("last_lives_won", 0), feats.get("last_lives", 0))),
        ]


INFO = MeowInfo()
