"""Rat-A-Tat Cat in play: the standings, the clock, and the way to the next round."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.game import Step, listed
from companion.moves import Move
from companion.ratatat.moves import Clock, Round, SetTotal
from companion.ratatat.state import Sheet as State
from views import theme
from views.games.board import Board
from views.games.ratatat.clock import ClockFace, seconds_left
from views.games.ratatat.new_round import NewRound, draft_of
from views.games.ratatat.old_round import OldRound, move_of_round
from views.games.ratatat.score_sheet import ScoreSheet
from views.screen import Do, Sheet
from views.widgets.kit import Key, keys, reminder
from views.widgets.sheets import NumberPad
from views.widgets.tile import Badge, Face


class RatatatBoard(Board[State]):
    turn_question = "Who deals?"

    def headline(self) -> str:
        state = self.state
        if state.played_out:
            return "A score is missing"
        if state.options.end == "rounds":
            return f"Round {state.rounds + 1} of {state.limit}"
        return f"Round {state.rounds + 1}" + (
            f", bust at {state.limit}" if state.options.end == "bust" else ""
        )

    def face(self, seat: int, tappable: bool) -> Face:
        state = self.state
        total, bust = state.totals[seat], state.bust_after[seat] is not None
        badges = []
        if not state.played_out and seat == state.dealer:
            badges.append(Badge("card", "Deals", "deals"))
        if not state.played_out and seat == state.leader:
            badges.append(Badge("paw", "Starts", "starts"))
        if seat in state.options.young:
            badges.append(Badge("young", "", "young player: outer cards face up, safe from Swap"))
        if bust:
            badges = [Badge("bust", "Bust", "bust")]
        elif draft_of(self.play.match).has(seat):
            badges = [Badge("star", "Scored", "hand entered")]
        to_bust = state.options.end == "bust" and not bust
        return Face(
            self.play.looks[seat],
            total,
            "points",
            caption=f"{state.limit - total} to bust" if to_bust else "Sits out" if bust else "",
            badges=tuple(badges),
            progress=total / state.limit if to_bust else None,
            out=bust,
            on=Do(self.score, seat) if tappable and not bust and not state.played_out else None,
        )

    def controls(self) -> list[ft.Control]:
        state, play = self.state, self.play
        rows: list[ft.Control] = []
        if young := [self.play.names[seat] for seat in state.options.young if seat in state.playing]:
            rows.append(reminder(f"Outer cards face up, safe from Swap: {listed(young)}"))
        sheet = Key("Score sheet", Do(self.phone.open, ScoreSheet, play), picture="book", size=15, share=3)
        if state.options.end == "time" and not state.played_out:
            paused = state.timer.paused
            icon = ft.Icons.PLAY_ARROW_ROUNDED if paused else ft.Icons.PAUSE_ROUNDED
            switch = None if state.timer.rang else Do(play.make, Clock(running=paused))
            pause = Key(
                "", switch, picture=icon, name="Start the clock" if paused else "Pause the clock", width=52
            )
            rows.append(keys(ClockFace(play, state.timer, state.limit), pause, sheet))
        else:
            rows.append(keys(sheet))
        if state.missing and not play.correction:
            number, seat = state.missing[0]
            ask = Do(self.phone.open, OldRound, play, move_of_round(play.saved, number), seat)
            rows.append(
                keys(Key(f"Enter round {number} for {self.play.names[seat]}", ask, fill=theme.ROSE, size=15))
            )
        if not state.played_out:
            rows.append(keys(self._score_key(), height=68))
        return rows

    def _score_key(self) -> ft.Control:
        state, own = self.state, self.play.own_seat
        waiting = draft_of(self.play.match).waiting(state)
        label = "Enter my hand" if own in waiting else f"Score round {state.rounds + 1}"
        entered = len(state.playing) - len(waiting)
        note = f"{entered} of {len(state.playing)} hands are in" if entered else ""
        return Key(
            label,
            Do(self.score, None),
            picture="knock",
            picture_size=40,
            note=note,
            fill=self.accent,
            size=23,
        )

    def score(self, seat: int | None) -> None:
        self.phone.open(NewRound, self.play, seat)

    def on_key(self, key: str) -> None:
        if (key.isdecimal() or key == "Enter") and not self.state.played_out:
            self.score(None)
            if key != "Enter":
                self.phone.sheets[-1].on_key(key)

    def topic(self) -> str:
        state = self.state
        if draft_of(self.play.match).hands or state.missing:
            return "scoring"
        if state.options.end == "time" and not seconds_left(self.play):
            return "end-time"
        return "turn"

    def set_by_hand(self, seat: int) -> None:
        def keep(total: int) -> None:
            self.play.make(SetTotal(seat=seat, total=total))

        self.phone.open(
            NumberPad, self.phone, f"Total for {self.play.names[seat]}", self.state.totals[seat], keep
        )

    def effect(self, step: Step[State]) -> str | None:
        return "hit" if isinstance(step.move, Round) and step.after.playing != step.before.playing else None

    def book(self) -> tuple[str, Callable[[], Sheet]]:
        return "Score sheet", lambda: ScoreSheet(self.play)

    def editor(self, index: int) -> Sheet | None:
        return OldRound(self.play, index, None) if isinstance(self.play.saved.moves[index], Round) else None

    def before_putting_aside(self) -> Sequence[Move]:
        state = self.state
        return [Clock(running=False)] if state.options.end == "time" and not state.timer.paused else []


BOARD = RatatatBoard
