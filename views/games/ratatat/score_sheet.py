"""Every round of the game, as on paper."""

import flet as ft

from companion.ratatat.state import Sheet
from companion.words import phrase
from views.games.controller import GameController
from views.games.ratatat.sheet_rows import SheetRows, height_for, lines_in
from views.shell.panel import Panel
from views.shell.surface import viewport
from views.shell.viewport import PANEL_WIDTH
from views.widgets.metrics import GAP, TOUCH
from views.widgets.page import nothing_here
from views.widgets.paging import Paging
from views.widgets.text import quiet

AROUND_THE_TABLE = 110  # the panel's title and margins, and the hint


class ScoreSheet(Panel):
    title = phrase("Score sheet")
    long = True

    def __init__(self, controller: GameController[Sheet]) -> None:
        self.controller = controller
        self.paging = Paging(12)

    @property
    def rows(self) -> SheetRows:
        room = viewport()
        return SheetRows(self.controller, (room.width if room.small else PANEL_WIDTH) - 20)

    @property
    def scrolls(self) -> bool:
        """If so, the totals stay in view at the foot. Otherwise they lie right under the last round."""
        lines = lines_in(self.controller.saved)
        paged = TOUCH + 2 * GAP if len(lines) > self.paging.size else 0
        return height_for(len(self.paging.of(lines[::-1]))) + paged > viewport().height - AROUND_THE_TABLE

    def draw(self) -> list[ft.Control]:
        lines = lines_in(self.controller.saved)
        if not lines:
            return [nothing_here(phrase("No round has been scored yet."))]
        table = self.rows.table(self.paging.of(lines[::-1])[::-1], with_totals=not self.scrolls)
        hint = quiet(phrase("Tap a score to change it."), 13, centre=True)
        return [hint, *self.paging.buttons(len(lines)), table]

    def footer(self) -> list[ft.Control]:
        return [self.rows.totals()] if self.scrolls else []
