"""A saved game as one line of a list."""

from datetime import datetime

import flet as ft

from companion.catalogue import GAMES
from companion.game import listed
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


def _name(phone: Phone, standing: Standing) -> str:
    player = phone.library.household.player(standing.person)
    return short(player.name if player else standing.name)


def scores_line(phone: Phone, summary: Summary) -> str:
    by_place = sorted(summary.standings, key=lambda standing: standing.place)
    return ", ".join(f"{_name(phone, standing)} {standing.score}" for standing in by_place)


def summary_line(phone: Phone, summary: Summary, on: Do) -> ft.Control:
    if summary.status == "abandoned":
        how = "Abandoned"
    elif summary.over:
        how = f"{listed(_name(phone, one) for one in summary.standings if one.place == 1)} won"
    else:
        how = "Put aside" if summary.status == "aside" else "Unfinished"
    detail = f"{how}, {day(summary.started)}\n{scores_line(phone, summary)}"
    return Line(GAMES[summary.game].title, detail, on, STYLES[summary.game].picture)
