"""The record book's table of players, and how the app's dice have fallen."""

from collections.abc import Sequence

import flet as ft

from companion.game import counted
from companion.stats import Career, app_faces, careers
from views import theme
from views.live import Change
from views.pages.history import BookScreen
from views.phone import Phone
from views.screen import Do
from views.widgets.kit import MIDDLE, art, card, heading, numeral, quiet, spoken
from views.widgets.names import looks_of
from views.widgets.page import Line, nothing_here
from views.widgets.paging import Paging

TALLEST_BAR = 70


class CareerScreen(BookScreen):
    def follow(self, changes: Sequence[Change]) -> None:
        super().follow(changes)
        self.careers = careers(self.summaries, self.household.same_as())

    def career(self, person: str) -> Career:
        return self.careers.get(person) or Career()


class Players(CareerScreen):
    def __init__(self, phone: Phone) -> None:
        super().__init__(phone)
        self.paging = Paging()

    def draw(self) -> ft.Control:
        roster = sorted(self.household.roster, key=lambda player: -self.career(player.id).wins)
        body, shown = [], self.paging.of(roster)
        oldest_first = [player for player in self.household.roster if player in shown]
        looks = {oldest_first[index].id: look for index, look in looks_of(oldest_first).items()}
        for player in shown:
            career, look = self.career(player.id), looks[player.id]
            record = (
                f"{counted(career.wins, 'win')} in {counted(career.plays, 'game')}, {career.win_rate:.0%}"
            )
            detail = record if career.plays else "No finished game yet"
            body.append(
                Line(look.name, detail, Do(self.phone.go, f"/player/{player.id}"), look.drawing, look.colour)
            )
        body += self.paging.keys(len(roster), "Back", "More")
        return self.tabbed(
            [*(body or [nothing_here("Players appear here after their first game.")]), self._dice()]
        )

    def _dice(self) -> ft.Control:
        faces = app_faces(self.summaries)

        def bar(face: int, times: int) -> ft.Control:
            height = 2 + TALLEST_BAR * times / max(1, *faces)
            column = ft.Container(height=height, width=26, bgcolor=theme.ORANGE, border_radius=6)
            parts = [numeral(times, 15, room=48), column, art(f"die-{face}", 34)]
            return spoken(
                f"Face {face}: {counted(times, 'time')}",
                ft.Column(parts, spacing=3, horizontal_alignment=MIDDLE),
                expand=True,
            )

        bars = ft.Row(
            [bar(*pair) for pair in enumerate(faces, 1)],
            spacing=0,
            vertical_alignment=ft.CrossAxisAlignment.END,
        )
        return card(
            heading("The app's dice", 18),
            bars,
            quiet(f"{counted(sum(faces), 'roll')} in games. Real dice aren't counted."),
        )
