"""Rat-A-Tat Cat in play: the standings, the clock, and the way to the next round."""

import flet as ft

from companion.ratatat.draft import Draft, as_draft
from companion.ratatat.intents import ScoreRound
from companion.ratatat.moves import Clock, Round, SetTotal
from companion.ratatat.state import Sheet
from companion.state import Step
from companion.words import listed, phrase, phrase_in, plural
from storage.clock import now
from views.games.board import Board
from views.games.deal import Dealt
from views.games.ratatat.clock import ClockFace
from views.games.ratatat.new_round import NewRound
from views.games.ratatat.old_round import OldRound, move_of_round
from views.games.ratatat.recap import recap
from views.games.ratatat.score_sheet import ScoreSheet
from views.games.ratatat.sheet_rows import SheetRows, height_for, lines_in
from views.shell import theme
from views.shell.actions import Do
from views.shell.panel import Panel
from views.shell.theme import Look
from views.widgets.buttons import Button, button_row
from views.widgets.flourish import News
from views.widgets.panels import NumberPad
from views.widgets.text import reminder
from views.widgets.tile_data import Badge, TileData

MOST_LINES_BESIDE = 16


class RatatatBoard(Board[Sheet]):
    turn_question = phrase("Who deals?")

    @property
    def draft(self) -> Draft:
        return as_draft(self.controller.match.draft)

    def headline(self) -> str:
        state, number = self.state, self.state.rounds + 1
        if state.played_out:
            return phrase("A score is missing")
        if state.options.end == "rounds":
            return phrase("Round {number} of {limit}", number=number, limit=state.limit)
        if state.options.end == "bust":
            return phrase("Round {number}, bust at {limit}", number=number, limit=state.limit)
        return phrase("Round {number}", number=number)

    def tile(self, seat: int, look: Look, tappable: bool) -> TileData:
        state = self.state
        total, bust = state.totals[seat], state.bust_after[seat] is not None
        to_bust = state.options.end == "bust" and not bust
        caption = phrase("{points} to bust", points=state.limit - total) if to_bust else ""
        return TileData(
            look,
            total,
            self.style.measure(total),
            caption=phrase("Sits out") if bust else caption,
            badges=(Badge("bust", phrase_in("a player", "Bust"), phrase("bust")),)
            if bust
            else self._badges(seat),
            latest=self._last_hand(seat),
            why_it_leads=phrase("Lowest leads"),
            place=self.controller.match.outcome.places[seat] if state.played and not state.missing else None,
            progress=total / state.limit if to_bust else None,
            out=bust,
            on=Do(self.score, seat) if tappable and not bust and not state.played_out else None,
        )

    def _last_hand(self, seat: int) -> Badge | None:
        shown = self.state.last_round
        if seat not in shown.hands:
            return None
        points = shown.points(seat)
        if seat in shown.winners:
            return Badge("star", f"+{points}", phrase("won the last round, scoring {points}", points=points))
        return Badge("", f"+{points}", phrase("last round {points}", points=points))

    def cue(self) -> tuple[int, str]:
        state = self.state
        seat = state.leader if state.playing else state.present[0]
        return seat, self.headline() if state.played_out else phrase(
            "{name} starts", name=self.controller.names[seat]
        )

    def deal(self) -> tuple[Dealt, ...]:
        return (
            Dealt("cards", None, phrase("Four each, face down. Peek at your outer two"), 2.5),
            Dealt("crown", None, self.style.aim),
        )

    def news(self, step: Step[Sheet]) -> tuple[News, ...]:
        return () if self.draft.hands else recap(step, self.controller.looks)

    def beside(self, width: float, height: float) -> ft.Control | None:
        lines = lines_in(self.controller.saved)
        fit = max((count for count in range(MOST_LINES_BESIDE + 1) if height_for(count) <= height), default=0)
        if fit < 3:
            return None
        table = SheetRows(self.controller, width).table(lines[-fit:])
        return ft.Container(table, height=height, alignment=ft.Alignment.TOP_CENTER)

    def _badges(self, seat: int) -> tuple[Badge, ...]:
        state, badges = self.state, []
        if self.draft.has(seat):
            badges.append(Badge("held", phrase("Scored"), phrase("hand entered")))
        if self.draft.knocker == seat:
            badges.append(Badge("knock", phrase("Knocked"), phrase("knocked")))
        if badges:
            return tuple(badges)
        if not state.played_out and seat == state.dealer:
            badges.append(Badge("card", phrase("Deals"), phrase("deals")))
        if not state.played_out and seat == state.leader:
            badges.append(Badge("paw", phrase("Starts"), phrase("starts")))
        if seat in state.options.young:
            badges.append(Badge("young", "", phrase("young player: outer cards face up, safe from Swap")))
        return tuple(badges)

    def controls(self) -> list[ft.Control]:
        state, controller = self.state, self.controller
        rows: list[ft.Control] = []
        if young := [controller.names[seat] for seat in state.options.young if seat in state.playing]:
            rows.append(reminder(phrase("Outer cards face up, safe from Swap: {names}", names=listed(young))))
        clock = self._clock() if state.timed and not state.played_out else []
        title, open_sheet = self.book()
        # The sheet shows and corrects the saved game, which would drop a correction in hand.
        sheet = Button(title, None if controller.correction else open_sheet, picture="book", size=15, share=3)
        rows.append(button_row(*clock, sheet))
        if missing := self.before_ending():
            rows.append(button_row(Button(*missing, fill=theme.ROSE, size=15)))
        rows += self._ways_back_in()
        if not state.played_out:
            rows.append(button_row(self._score_button(), height=68))
        return rows

    def before_ending(self) -> tuple[str, Do] | None:
        controller = self.controller
        if not self.state.gaps or controller.correction:
            return None
        number, seat = self.state.missing[0]
        ask = Do(self.panels.open, OldRound, controller, move_of_round(controller.saved, number), seat)
        return phrase("Enter round {number} for {name}", number=number, name=controller.names[seat]), ask

    def _ways_back_in(self) -> list[ft.Control]:
        """Offered from a raised limit until the next round."""
        controller, totals = self.controller, self.state.could_return
        if not totals:
            return []
        buttons = (
            Button(
                phrase("Bring {name} back", name=controller.names[seat]) if len(totals) < 3 else look.name,
                controller.move(SetTotal(seat=seat, total=totals[seat])),
                note=phrase("on {total}", total=totals[seat]),
                fill=look.colour,
                size=14,
                name=phrase("Bring {name} back, on {total}", name=look.name, total=totals[seat]),
            )
            for seat, look in controller.looks_of(list(totals)).items()
        )
        return [
            reminder(controller.shortened(controller.match.game.who_stays_out(self.state))),
            button_row(*buttons),
        ]

    def _clock(self) -> list[ft.Control]:
        state, controller = self.state, self.controller
        paused = state.timer.paused
        switch = Button(
            "",
            None if state.timer.rang else controller.move(Clock(running=paused)),
            picture=ft.Icons.PLAY_ARROW_ROUNDED if paused else ft.Icons.PAUSE_ROUNDED,
            name=phrase("Start the clock") if paused else phrase("Pause the clock"),
            width=52,
        )
        ring = Do(controller.holder.feel, "hit")
        return [ClockFace(state.timer, state.limit, controller.match.head.started, ring), switch]

    def _score_button(self) -> ft.Control:
        state, waiting = self.state, self.draft.waiting(self.state)
        own = self.controller.own_seat in waiting
        entered, hands = len(state.playing) - len(waiting), len(state.playing)
        note = plural("{n} of {hands} hands are in", "{n} of {hands} hands are in", entered, hands=hands)
        return Button(
            phrase("Enter my hand") if own else phrase("Score round {number}", number=state.rounds + 1),
            Do(self.score, None) if waiting else self.controller.intent(ScoreRound()),
            picture="knock",
            picture_size=40,
            note=note if entered else "",
            fill=self.style.accent,
            size=23,
        )

    def score(self, seat: int | None, first_digit: str = "") -> None:
        panel = NewRound(self.controller, seat)
        self.panels.show(panel)
        if first_digit:
            panel.on_key(first_digit)
        elif self.state.options.knock_counts and self.draft.is_empty:
            panel.ask_for_knocker()  # first, since the last hand scores the round

    def on_key(self, key: str) -> None:
        if (key.isdecimal() or key == "Enter") and not self.state.played_out:
            self.score(None, key if key.isdecimal() else "")

    def topic(self) -> str:
        state = self.state
        if self.draft.hands or state.missing:
            return "scoring"
        if state.timed and not state.seconds_left(self.controller.match.head.started, now()):
            return "end-time"
        return "turn"

    def set_by_hand(self, seat: int) -> None:
        def keep(total: int) -> None:
            self.controller.make(SetTotal(seat=seat, total=total))

        title = phrase("Total for {name}", name=self.controller.names[seat])
        self.panels.show(self.controller.pinned(NumberPad(title, self.state.totals[seat], keep)))

    def effect(self, step: Step[Sheet]) -> str | None:
        return "hit" if isinstance(step.move, Round) and step.after.playing != step.before.playing else None

    def book(self) -> tuple[str, Do]:
        return ScoreSheet.title, Do(self.panels.open, ScoreSheet, self.controller)

    def editor(self, index: int) -> Panel | None:
        is_round = isinstance(self.controller.saved.moves[index], Round)
        return OldRound(self.controller, index, None) if is_round else None


BOARD = RatatatBoard
