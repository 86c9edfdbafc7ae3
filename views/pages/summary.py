"""A saved game as one line of a list."""

import flet as ft

from companion.catalogue import GAMES
from companion.seats import told_apart
from companion.stats import Standing, Summary
from companion.words import joined, listed, phrase, phrase_in, plural
from storage.service.records import Records
from views.games.result import day_of
from views.games.styles import STYLES
from views.shell.actions import Do
from views.shell.theme import short
from views.widgets.page import Line


def _named(records: Records, summary: Summary) -> list[tuple[str, Standing]]:
    """Today's names, the best place first."""
    names: list[str] = []
    for standing in summary.standings:
        player = records.player(standing.person)
        names.append(told_apart(player.name if player else standing.name, names))
    return sorted(zip(map(short, names), summary.standings, strict=True), key=lambda pair: pair[1].place)


def scores_line(records: Records, summary: Summary) -> str:
    return ", ".join(f"{name}:\u00a0{standing.score}" for name, standing in _named(records, summary))


def summary_line(records: Records, summary: Summary, on: Do) -> ft.Control:
    if summary.status == "abandoned":
        how = phrase("Abandoned")
    elif summary.void:
        how = phrase("Nothing was played")
    elif summary.over:
        winners = [name for name, one in _named(records, summary) if one.place == 1]
        how = plural("{names} won", "{names} won", len(winners), names=listed(winners))
    else:
        how = phrase_in("a game's state", "Put aside") if summary.status == "aside" else phrase("Unfinished")
    detail = joined("\n", (joined(", ", (how, day_of(summary.started))), scores_line(records, summary)))
    return Line(GAMES[summary.game].title, detail, on, STYLES[summary.game].picture)
