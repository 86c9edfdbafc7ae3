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
from views.games.ratatat.totals_pad import PAD_GAP, TotalsPad, fitting, rows_of, span
from views.shell import theme
from views.shell.actions import Do, Repeat
from views.shell.panel import Panels
from views.shell.surface import viewport
from views.shell.theme import short
from views.shell.viewport import PANEL_WIDTH
from views.widgets.buttons import Button, button_row, grid
from views.widgets.metrics import CENTRE, GAP, TOUCH, height_of
from views.widgets.slab import slab
from views.widgets.text import numeral, spoken

NAMED_CHIP = 74  # the height at which a chip has room for a name
LOW_CHIP = 62
CHIPS_BESIDE = 128  # their width, on a phone that lies on its side
AROUND_THE_BODY = 73  # a panel's title and margins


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
        width = (screen.width if self.long else PANEL_WIDTH) - 20
        room = screen.height - AROUND_THE_BODY - height_of(self.footer())
        beside = width - CHIPS_BESIDE - GAP
        if screen.on_its_side and not self.as_cards and fitting(beside, room) == 10:
            return [self._side_by_side(room)]
        across = fitting(width, room - LOW_CHIP - GAP) or (10 if screen.on_its_side else 7)
        down = rows_of(across)
        row = max(TOUCH, min((room - NAMED_CHIP - 2 * GAP) / down - PAD_GAP, 64 if self.long else 52))
        pad = span(down, row)
        spare = room - pad - GAP if self.long else NAMED_CHIP
        rows = 2 if len(self.seats) > 3 and spare >= 2 * NAMED_CHIP + GAP else 1
        chips = self._chips(width, spare, rows)
        return [
            *chips,
            *(self._cards(pad) if self.as_cards else [TotalsPad(across, row, _pick, self.panels)]),
        ]

    def _side_by_side(self, room: float) -> ft.Control:
        row = (room + PAD_GAP) / rows_of(10) - PAD_GAP
        chips = ft.Column(
            self._chips(CHIPS_BESIDE, room, min(3, len(self.seats) // 2 + 1)), spacing=GAP, width=CHIPS_BESIDE
        )
        return ft.Row([chips, ft.Container(TotalsPad(10, row, _pick, self.panels), expand=True)], spacing=GAP)

    def _chips(self, width: float, room: float, down: int) -> list[ft.Control]:
        draft, looks, seats = self.draft, self.controller.looks, self.seats
        across = math.ceil(len(seats) / down)
        height = max(LOW_CHIP, (room + GAP) / math.ceil(len(seats) / across) - GAP)
        width = width / across - GAP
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
