"""Mending a round that has been scored."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.game import Refused
from companion.match import Match
from companion.ratatat.draft import Draft
from companion.ratatat.moves import Round
from companion.ratatat.state import Sheet as State
from views import theme
from views.games.log import Review
from views.games.play import Play
from views.games.ratatat.round_sheet import RoundSheet
from views.screen import Do
from views.widgets.kit import (
    GAP,
    TOUCH,
    Key,
    height_of,
    keys,
)


def move_of_round(match: Match[State], number: int) -> int:
    return next(index for index, state in enumerate(match.states[1:]) if state.rounds == number)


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
