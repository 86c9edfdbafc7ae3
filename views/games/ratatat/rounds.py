"""Entering a round, and mending an old one: the players' chips over a grid of 0 to 36 or of cards."""

import math
from collections.abc import Callable, Sequence

import flet as ft

from companion.game import Refused, left_of
from companion.match import Match
from companion.moves import Move
from companion.ratatat.draft import Draft, finished_round
from companion.ratatat.moves import CARDS_IN_HAND, HIGHEST_CARD, HIGHEST_HAND, Hand, Round, worth
from companion.ratatat.state import Sheet as State
from storage.library import now
from views import theme
from views.games.log import Review
from views.games.play import Play
from views.live import TooLate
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


def draft_of(match: Match[State]) -> Draft:
    return match.draft if isinstance(match.draft, Draft) else Draft()


def move_of_round(match: Match[State], number: int) -> int:
    return next(index for index, state in enumerate(match.states[1:]) if state.rounds == number)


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


class NewRound(RoundSheet):
    def __init__(self, play: Play[State], seat: int | None) -> None:
        waiting = draft_of(play.match).waiting(play.state) or play.state.playing
        first = play.own_seat if play.own_seat in waiting else waiting[0]
        super().__init__(play, first if seat is None else seat)
        self.round = play.state.rounds
        self.select(self.seat)

    @property
    def draft(self) -> Draft:
        return draft_of(self.play.match)

    @property
    def seats(self) -> Sequence[int]:
        return self.play.state.playing

    def is_stale(self) -> bool:
        state = self.play.state
        return state.rounds != self.round or state.played_out or self.seat not in state.playing

    def draw(self) -> list[ft.Control]:
        self.title = f"Round {self.round + 1}: {self.play.names[self.seat]}"
        return super().draw()

    def select(self, seat: int) -> None:
        super().select(seat)
        self._known_hand = self.draft.hands.get(seat)

    def change(self, edit: Callable[[Draft], Draft]) -> None:
        def plan(match: Match[State]) -> tuple[list[Move], Draft | None]:
            draft = edit(draft_of(match))
            self._guard_hand(draft_of(match).hands.get(self.seat), draft.hands.get(self.seat))
            started = match.head.started
            # A round put into the past wasn't played now, when the clock may long have run out.
            moves = finished_round(draft, match.state, started, (self.play.correction and started) or now())
            return moves, None if moves else draft

        if self in self.phone.sheets:
            self.play.enter(plan)

    def _guard_hand(self, old: Hand | None, new: Hand | None) -> None:
        """A hand that another phone has entered since it was selected here isn't written over unasked."""
        if new == old:
            return
        if old != self._known_hand:
            name = self.play.names[self.seat]
            self.select(self.seat)
            self._move_on()
            raise TooLate(f"Another phone has just entered {name}'s hand. Your tap wasn't counted.")
        self._known_hand = new

    def pick(self, total: int) -> None:
        super().pick(total)
        self._move_on()

    def pick_card(self, card: int) -> None:
        super().pick_card(card)
        self._move_on()

    def _move_on(self) -> None:
        waiting = self.draft.waiting(self.play.state)
        if self.seat == self.play.own_seat and self.seat not in waiting and self.phone.guest:
            self.phone.close()  # the others have phones too, as far as this one knows
        elif waiting and self.seat not in waiting:
            self.select(left_of(self.seat, waiting))


class OldRound(RoundSheet):
    """Opens on the round's own values, and changes nothing until the correction is applied."""

    def __init__(self, play: Play[State], index: int, seat: int | None) -> None:
        before, move, after = play.saved.step(index)
        assert isinstance(move, Round)
        self.index, self.move = index, move
        self._seats = [
            seat for seat, hand in enumerate(move.scores) if hand is not None or seat in before.playing
        ]
        super().__init__(play, seat if seat in self._seats else self._seats[0])
        self.name = f"Round {after.rounds}" if after.scored else "Uncounted round"
        hands = {seat: hand for seat, hand in enumerate(move.scores) if hand is not None}
        self._draft = self.original = Draft(hands=hands, knocker=move.knocker)

    @property
    def draft(self) -> Draft:
        return self._draft

    @property
    def seats(self) -> Sequence[int]:
        return self._seats

    def is_stale(self) -> bool:
        return self.play.saved.moves[self.index : self.index + 1] != [self.move]

    def draw(self) -> list[ft.Control]:
        self.title = f"Change {self.name.lower()}: {self.play.names[self.seat]}"
        return super().draw()

    def footer(self) -> list[ft.Control]:
        done = Key("Done", Do(self.finish), fill=theme.ORANGE)
        if self.phone.on_its_side:
            return [keys(*self.extra_keys(), done, height=TOUCH)]
        rows = [*super().footer(), keys(done)]
        return [ft.Column(rows, spacing=GAP, height=height_of(rows))]

    def change(self, edit: Callable[[Draft], Draft]) -> None:
        self._draft = edit(self._draft)

    def dismissed(self) -> None:
        """What was changed is put up for review, rather than dropped without a word."""
        self.take_typed()
        whole = {seat: hand for seat, hand in self._draft.hands.items() if self._draft.has(seat)}
        self._draft = Draft(hands=self.original.hands | whole, knocker=self._draft.knocker)
        if self._draft != self.original:
            self.finish()

    def finish(self) -> None:
        self.take_typed()
        draft, moves = self._draft, list(self.play.saved.moves)
        if draft == self.original:
            self.phone.close(self)
            return
        if any(not draft.has(seat) for seat in draft.hands):
            raise Refused("A hand has four cards. Enter the rest, or give it as a total.")
        scores = [draft.hands.get(seat, old) for seat, old in enumerate(self.move.scores)]
        moves[self.index] = self.move.changed(scores=scores, knocker=draft.knocker)
        self.phone.open(Review, self.play, moves)

    def on_key(self, key: str) -> None:
        if key == "Enter" and not self.typed:
            self.finish()
        else:
            super().on_key(key)
