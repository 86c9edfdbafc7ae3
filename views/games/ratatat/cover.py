"""Rat-A-Tat Cat's options, and its pages in the record book."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from companion.game import counted, listed
from companion.ratatat.moves import usual_limit
from companion.ratatat.state import Sheet
from views.games.board import Cover
from views.screen import Do
from views.widgets.kit import Key, keys, quiet, text
from views.widgets.options import OptionsForm
from views.widgets.sheets import player_keys, player_rows

ENDINGS = {"rounds": ("Rounds", "cards"), "time": ("Clock", "clock"), "bust": ("Bust", "bust")}


class RatatatCover(Cover[Sheet]):
    seat_options = ("dealer", "young")
    chart_title = "Totals, round by round"

    def options(self, form: OptionsForm) -> list[ft.Control]:
        end, players = form.values.get("end", "rounds"), len(form.looks)
        endings = (
            Key(
                label,
                Do(_choose_end, form, word),
                picture=picture,
                size=15,
                stacked=True,
                name=f"Ends by {label.lower()}",
                chosen=word == end,
            )
            for word, (label, picture) in ENDINGS.items()
        )
        title, usual = {
            "rounds": ("Rounds", sorted({players, 2 * players, 3 * players})),
            "time": ("Minutes", [10, 20, 30]),
            "bust": ("Bust at", [100, 250]),
        }[end]
        limit = form.values.get("limit") or usual_limit(end, players)
        return [
            text("How it ends", bold=True),
            keys(*endings, height=62),
            *form.number(title, "limit", limit, usual),
            *form.opener("First dealer", "dealer"),
        ]

    def folded_options(self, form: OptionsForm) -> list[ft.Control]:
        young = set(form.values.get("young", ()))
        seats = player_keys(
            form.looks,
            lambda seat: Do(form.set, young=sorted(young ^ {seat})),
            "Young player: {}",
            sorted(young),
        )
        return [
            text("Young players", bold=True),
            quiet("Their outer cards lie face up, safe from Swap."),
            *player_rows(seats),
        ]

    def options_in_force(self, state: Sheet) -> dict[str, Any]:
        return super().options_in_force(state) | {"limit": state.limit}

    def ways_to_play_on(self, state: Sheet) -> list[tuple[str, dict[str, Any]]]:
        if state.options.end == "time":
            return [(f"{minutes} more minutes", {"limit": minutes}) for minutes in (5, 10)]
        if state.options.end == "bust":
            highest = max(state.limit, *state.totals)
            return [
                (f"Bust at {limit}", {"limit": limit})
                for limit in (highest // 50 * 50 + 50, highest // 50 * 50 + 150)
            ]
        return [
            (counted(more, "more round"), {"limit": state.rounds + more}) for more in (1, len(state.present))
        ]

    def note_on_playing_on(self, state: Sheet) -> str:
        out = [
            state.names[seat] for seat in state.present if state.bust_after[seat] not in (None, state.rounds)
        ]
        return f"Still out, having missed a round: {listed(out)}." if out else ""

    def goal_line(self, state: Sheet) -> tuple[str, int] | None:
        return ("Bust at", state.limit) if state.options.end == "bust" else None

    def feat_lines(self, feats: Mapping[str, int], best_score: int) -> list[tuple[str, str]]:
        lines = [("Best (lowest) total", str(best_score))]
        if hands := feats.get("hands"):
            lines += [
                ("Best hand", str(feats["lowest_hand"])),
                ("Average hand", f"{feats['hand_points'] / hands:.1f}"),
            ]
        knocks = f"{feats.get('knocks_won', 0)} of {feats.get('knocks', 0)}"
        return [*lines, ("Busts", str(feats.get("busts", 0))), ("Knocks that paid off", knocks)]


def _choose_end(form: OptionsForm, end: str) -> None:
    if end != form.values.get("end", "rounds"):
        form.set(end=end, limit=None)


COVER = RatatatCover()
