"""The sheet for a round, new or old: the players' chips over a grid of 0 to 36 or of cards."""

import math
from collections.abc import Callable, Sequence

import flet as ft

from companion.game import Refused
from companion.ratatat.draft import Draft
from companion.ratatat.moves import CARDS_IN_HAND, HIGHEST_CARD, HIGHEST_HAND, worth
from companion.ratatat.state import Sheet as State
from views import theme
from views.games.play import Play
from views.phone import here
from views.screen import Do, Sheet
from views.widgets.kit import (
    CENTRE,
    GAP,
    STRETCH,
    TOUCH,
    Key,
    grid,
    height_of,
    keys,
    numeral,
    piece,
    slab,
    spoken,
    tappable,
)

GRID_GAP = 5
NAMED_CHIP = 74  # the height at which a chip has room for a name
AROUND_THE_BODY = 73  # a sheet's title and margins


@piece
def TotalsGrid(across: int, height: float) -> ft.Control:
    """Drawn once and left alone from round to round, so that quick taps all land."""
    cells = [
        tappable(
            str(total), Do(_pick, total), slab(numeral(total, 22), alignment=ft.Alignment.CENTER, expand=1)
        )
        for total in range(HIGHEST_HAND + 1)
    ]
    cells.append(ft.Container(expand=-len(cells) % across))
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    return ft.Column(
        [ft.Row(row, spacing=GRID_GAP - 1, height=height, vertical_alignment=STRETCH) for row in rows],
        spacing=GRID_GAP,
    )


def _pick(total: int) -> None:
    for sheet in here().sheets[-1:]:
        if isinstance(sheet, RoundSheet):
            sheet.pick(total)


class RoundSheet(Sheet):
    lingers = True

    def __init__(self, play: Play[State], seat: int) -> None:
        super().__init__(play.phone)
        self.play = play
        self.seat = seat
        self.typed = ""  # on a laptop's keyboard
        self.long = self.phone.small  # a phone gives a round all of its screen, for larger keys

    @property
    def draft(self) -> Draft:
        raise NotImplementedError

    @property
    def seats(self) -> Sequence[int]:
        raise NotImplementedError

    def change(self, edit: Callable[[Draft], Draft]) -> None:
        raise NotImplementedError

    def draw(self) -> list[ft.Control]:
        phone = self.phone
        across = 7 if not phone.on_its_side else 13 if phone.width >= 640 else 10
        down = math.ceil((HIGHEST_HAND + 1) / across)
        room = phone.height - AROUND_THE_BODY - height_of(self.footer()) if self.long else 0
        row = max(TOUCH, min(room * 0.66 / down - GRID_GAP, 64)) if self.long else TOUCH
        pad = down * (row + GRID_GAP) - GRID_GAP
        chips = self._chips(room - pad - GAP)
        return [*chips, *(self._cards(pad) if phone.settings.hands_as_cards else [TotalsGrid(across, row)])]

    def _chips(self, room: float) -> list[ft.Control]:
        draft, looks, seats = self.draft, self.play.looks, self.seats
        down = 2 if len(seats) > 3 and room >= 2 * NAMED_CHIP + GAP else 1
        height = max(62, (room + GAP) / down - GAP)
        across = math.ceil(len(seats) / down)
        width = self.phone.width / across - 2 * GAP
        named = height >= NAMED_CHIP * self.phone.text_scale
        chips = []
        for seat in seats:
            score = str(worth(draft.hands[seat])) if draft.has(seat) else "?"
            shown = self.typed if self.typed and seat == self.seat else score
            chips.append(
                Key(
                    shown,
                    Do(self.select, seat),
                    picture=looks[seat].drawing,
                    picture_size=max(28, min(height * 0.33, width)),
                    note=looks[seat].name if named else "",
                    fill=looks[seat].colour if seat == self.seat or draft.has(seat) else None,
                    size=max(20, min(height * 0.26, width * 0.6)),
                    stacked=True,
                    name=f"{looks[seat].name}: {'no score yet' if shown == '?' else shown}",
                    chosen=seat == self.seat,
                )
            )
        return grid(chips, across, height, wraps=False)

    def _cards(self, room: float) -> list[ft.Control]:
        cards = self.draft.cards(self.seat)
        sideways = self.phone.on_its_side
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
            f"Cards: {', '.join(map(str, cards)) or 'none yet'}",
            ft.Row([*slots, total], alignment=CENTRE, spacing=6, height=row),
        )
        digits = [Key(str(card), Do(self.pick_card, card), size=28) for card in range(HIGHEST_CARD + 1)]
        rub_out = Key(
            "" if sideways else "Take back a card",
            Do(self.rub_out) if cards else None,
            name="Take back a card",
            picture=ft.Icons.BACKSPACE_ROUNDED,
            size=15,
        )
        if sideways:
            return [hand, keys(*digits, rub_out, height=row, wraps=False)]
        return [hand, *grid(digits, 5, row, wraps=False), keys(rub_out, height=TOUCH)]

    def footer(self) -> list[ft.Control]:
        return [keys(*self.extra_keys(), height=TOUCH)]

    def extra_keys(self) -> list[ft.Control]:
        as_cards, knocked = self.phone.settings.hands_as_cards, self.draft.knocker == self.seat
        return [
            Key("As a total" if as_cards else "As four cards", Do(self.switch_pad), size=15),
            Key("Knocked", Do(self.knock), picture="knock", size=15, chosen=knocked),
        ]

    def take_typed(self) -> None:
        """Going on without Enter keeps the number."""
        if self.typed:
            self.pick(int(self.typed))

    def dismissed(self) -> None:
        self.take_typed()

    def switch_pad(self) -> None:
        self.take_typed()
        self.phone.prefer(hands_as_cards=not self.phone.settings.hands_as_cards)

    def select(self, seat: int) -> None:
        self.take_typed()
        self.seat = seat

    def pick(self, total: int) -> None:
        self.typed = ""
        self.change(lambda draft: draft.with_hand(self.seat, total))

    def pick_card(self, card: int) -> None:
        self.change(lambda draft: draft.with_card(self.seat, card))

    def rub_out(self) -> None:
        self.change(lambda draft: draft.with_hand(self.seat, draft.cards(self.seat)[:-1]))

    def knock(self) -> None:
        self.change(lambda draft: draft.with_knocker(None if draft.knocker == self.seat else self.seat))

    def on_key(self, key: str) -> None:
        if self.phone.settings.hands_as_cards:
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
                raise Refused(f"A hand is worth {HIGHEST_HAND} at most, not {typed}.")
            self.typed = str(typed)
