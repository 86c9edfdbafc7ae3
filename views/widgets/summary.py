"""A saved game as one line of a list."""

from datetime import datetime

import flet as ft

from companion.catalogue import GAMES
from companion.game import listed, told_apart
from companion.stats import Standing, Summary
from views.games.catalogue import STYLES
from views.phone import Phone
from views.screen import Do
from views.theme import short
from views.widgets.page import Line


def day(moment: datetime | str | None) -> str:
    if not moment:
        return ""
    local = (datetime.fromisoformat(moment) if isinstance(moment, str) else moment).astimezone()
    return f"{local.day} {local:%b %Y}"


def _named(phone: Phone, summary: Summary) -> list[tuple[str, Standing]]:
    """Today's names, the best place first."""
    names: list[str] = []
    for standing in summary.standings:
        player = phone.library.household.player(standing.person)
        names.append(told_apart(player.name if player else standing.name, names))
    return sorted(zip(map(short, names), summary.standings, strict=True), key=lambda pair: pair[1].place)


def scores_line(phone: Phone, summary: Summary) -> str:
    return ", ".join(f"{name}:\u00a0{standing.score}" for name, standing in _named(phone, summary))


def summary_line(phone: Phone, summary: Summary, on: Do) -> ft.Control:
    if summary.status == "abandoned":
        how = "Abandoned"
    elif summary.over:
        how = f"{listed(name for name, one in _named(phone, summary) if one.place == 1)} won"
    else:
        how = "Put aside" if summary.status == "aside" else "Unfinished"
    detail = f"{how}, {day(summary.started)}\n{scores_line(phone, summary)}"
    return Line(GAMES[summary.game].title, detail, on, STYLES[summary.game].picture)
