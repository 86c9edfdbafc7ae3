"""The panel for a round, new or old: the players' chips over a grid of 0 to 36 or of cards."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

import flet as ft

from companion.ratatat.draft import Draft
from companion.ratatat.moves import CARDS_IN_HAND, HIGHEST_CARD, HIGHEST_HAND, PartHand, worth
from companion.ratatat.state import Sheet
from companion.refusal import Refused
from companion.words import joined, phrase
from views.games.controller import GameController, GamePanel
from views.games.ratatat.knocker import PickKnocker
from views.shell import theme
from views.shell.actions import Do, Repeat
from views.shell.panel import Panels
from views.shell.surface import viewport
from views.shell.theme import short
from views.widgets.buttons import Button, button_row, grid
from views.widgets.memo import memo_component
from views.widgets.metrics import CENTRE, GAP, STRETCH, TOUCH, height_of
from views.widgets.slab import slab
from views.widgets.tappable import tappable
from views.widgets.text import numeral, spoken

GRID_GAP = 5
NAMED_CHIP = 74  # the height at which a chip has room for a name
AROUND_THE_BODY = 73  # a panel's title and margins


@memo_component
def TotalsGrid(across: int, height: float, panels: Panels) -> ft.Control:
    """Drawn once and left alone from round to round, so it belongs to no one panel."""
    cells = [
        tappable(
            str(total),
            Do(_pick, panels, total),
            slab(numeral(total, 22), alignment=ft.Alignment.CENTER, expand=1),
        )
        for total in range(HIGHEST_HAND + 1)
    ]
    cells.append(ft.Container(expand=-len(cells) % across))
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    return ft.Column(
        [ft.Row(row, spacing=GRID_GAP - 1, height=height, vertical_alignment=STRETCH) for row in rows],
        spacing=GRID_GAP,
    )


def _pick(panels: Panels, total: int) -> None:
    if isinstance(panels.top, RoundPanel):
        panels.top.pick(total)


class RoundPanel(GamePanel[Sheet], ABC):
    lingers = True
    takes_keys = True

    def __init__(self, controller: GameController[Sheet], seat: int) -> None:
        super().__init__(controller)
        self.seat = seat
        self.typed = ""  # on a laptop's keyboard
        self.long = viewport().small  # a phone gives a round all of its screen, for larger buttons

    @property
    @abstractmethod
    def draft(self) -> Draft: ...

    @property
    @abstractmethod
    def seats(self) -> Sequence[int]: ...

    @abstractmethod
    def set_hand(self, hand: PartHand, repeats: bool) -> None: ...

    @abstractmethod
    def set_knocker(self, seat: int | None) -> None: ...

    @property
    def as_cards(self) -> bool:
        return self.controller.settings.hands_as_cards

    def draw(self) -> list[ft.Control]:
        screen = viewport()
        across = 7 if not screen.on_its_side else 13 if screen.width >= 640 else 10
        down = math.ceil((HIGHEST_HAND + 1) / across)
        room = screen.height - AROUND_THE_BODY - height_of(self.footer()) if self.long else 0
        row = max(TOUCH, min(room * 0.66 / down - GRID_GAP, 64)) if self.long else TOUCH
        pad = down * (row + GRID_GAP) - GRID_GAP
        chips = self._chips(room - pad - GAP)
        return [*chips, *(self._cards(pad) if self.as_cards else [TotalsGrid(across, row, self.panels)])]

    def _chips(self, room: float) -> list[ft.Control]:
        draft, looks, seats = self.draft, self.controller.looks, self.seats
        down = 2 if len(seats) > 3 and room >= 2 * NAMED_CHIP + GAP else 1
        height = max(62, (room + GAP) / down - GAP)
        across = math.ceil(len(seats) / down)
        width = viewport().width / across - 2 * GAP
        named = height >= NAMED_CHIP * viewport().text_scale
        chips = []
        for seat in seats:
            score = str(worth(draft.hands[seat])) if draft.has(seat) else ""
            shown = self.typed if self.typed and seat == self.seat else score
            chips.append(
                Button(
                    shown or "?",
                    Do(self.select, seat),
                    picture=looks[seat].drawing,
                    picture_size=max(28, min(height * 0.33, width)),
                    note=looks[seat].name if named else "",
                    fill=looks[seat].colour if seat == self.seat or draft.has(seat) else None,
                    size=max(20, min(height * 0.26, width * 0.6)),
                    stacked=True,
                    name=joined(": ", (looks[seat].name, shown or phrase("no score yet"))),
                    chosen=seat == self.seat,
                )
            )
        return grid(chips, across, height, wraps=False)

    def _cards(self, room: float) -> list[ft.Control]:
        cards = self.draft.cards(self.seat)
        sideways = viewport().on_its_side
        row = max(62, (room - GAP) / 2 if sideways else (room - TOUCH - 3 * GAP) / 3)
        slots = [
            slab(
                numeral(cards[at] if at < len(cards) else "", 34, theme.INK),
                theme.CREAM,
                width=54,
                height=min(72, row),
                alignment=ft.Alignment.CENTER,
            )
            for at in range(CARDS_IN_HAND)
        ]
        total = ft.Container(numeral(f"= {sum(cards)}", 26), width=66)
        hand = spoken(
            phrase("Cards: {cards}", cards=joined(", ", cards)) if cards else phrase("Cards: none yet"),
            ft.Row([*slots, total], alignment=CENTRE, spacing=6, height=row),
        )
        digits = [
            Button(str(card), Repeat(self.pick_card, card), size=28) for card in range(HIGHEST_CARD + 1)
        ]
        take_back = phrase("Take back a card")
        rub_out = Button(
            "" if sideways else take_back,
            Repeat(self.rub_out) if cards else None,
            name=take_back,
            picture=ft.Icons.BACKSPACE_ROUNDED,
            size=15,
        )
        if sideways:
            return [hand, button_row(*digits, rub_out, height=row, wraps=False)]
        return [hand, *grid(digits, 5, row, wraps=False), button_row(rub_out, height=TOUCH)]

    def footer(self) -> list[ft.Control]:
        return [button_row(*self.extra_buttons(), height=TOUCH)]

    def extra_buttons(self) -> list[ft.Control]:
        other_pad = phrase("As a total") if self.as_cards else phrase("As four cards")
        knocker, looks = self.draft.knocker, self.controller.looks
        look = looks[knocker] if knocker is not None and knocker in self.seats else None
        knock = Button(
            phrase("{name} knocked", name=short(look.name)) if look else PickKnocker.title,
            Do(self.ask_for_knocker),
            picture="knock",
            fill=look.colour if look else None,
            size=15,
        )
        return [Button(other_pad, Do(self.switch_pad), size=15), knock]

    def take_typed(self) -> None:
        """Going on without Enter keeps the number."""
        if self.typed:
            self.pick(int(self.typed))

    def switch_pad(self) -> None:
        self.take_typed()
        self.controller.holder.prefer(hands_as_cards=not self.as_cards)

    def select(self, seat: int) -> None:
        self.take_typed()
        self.seat = seat

    def pick(self, total: int) -> None:
        self.typed = ""
        self.set_hand(total, repeats=False)

    def pick_card(self, card: int) -> None:
        self.set_hand(self.draft.with_card(self.seat, card).hand(self.seat), repeats=True)

    def rub_out(self) -> None:
        self.set_hand(self.draft.cards(self.seat)[:-1], repeats=True)

    def ask_for_knocker(self) -> None:
        self.take_typed()
        if not self.closed:
            self.panels.show(
                PickKnocker(self.controller.looks_of(self.seats), self.draft.knocker, self.set_knocker)
            )

    def on_key(self, key: str) -> None:
        if self.as_cards:
            if key.isdecimal():
                self.pick_card(int(key))
            elif key == "Backspace":
                self.rub_out()
        elif key == "Backspace":
            self.typed = self.typed[:-1]
        elif key == "Enter":
            self.take_typed()
        elif key.isdecimal():
            typed, self.typed = int(self.typed + key), ""
            if typed > HIGHEST_HAND:
                raise Refused(
                    phrase("A hand is worth {most} at most, not {given}.", most=HIGHEST_HAND, given=typed)
                )
            self.typed = str(typed)
