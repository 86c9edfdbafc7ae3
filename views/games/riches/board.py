"""Rats to Riches in play: everyone's Swindle, and the turn's buying and selling."""

import time
from collections.abc import Callable

import flet as ft

from companion.game import Step, counted, left_of, listed
from companion.riches.cards import title
from companion.riches.game import turns_until
from companion.riches.moves import COLOURS, Cheese, Next
from companion.riches.state import CHEESES_A_TURN, Sewer
from views.games.board import Board
from views.games.play import Play
from views.games.riches.events import EventSheet, Holdings
from views.games.riches.flourish import SHOWN_SECONDS, Flourish
from views.games.riches.ledger import Ledger
from views.games.riches.market import BuySheet, SellSheet
from views.games.riches.wrong_turn import that_was
from views.screen import Do, Sheet
from views.widgets.kit import Key, keys
from views.widgets.sheets import Choices
from views.widgets.tile import Badge, Face


class RichesBoard(Board[Sewer]):
    tiles_in_rows = True

    def __init__(self, play: Play[Sewer]) -> None:
        super().__init__(play)
        self.award = (self.state.rounds, 0.0)  # the last round seen to end, and when its flourish does

    def headline(self) -> str:
        state = self.state
        whose = "your" if state.turn == self.play.own_seat else f"{self.play.names[state.turn]}'s"
        return f"Round {state.rounds + 1}, {whose} turn"

    def field(self, width: float, height: float, tappable: bool = True) -> ft.Control:
        layers = [super().field(width, height, tappable)]
        match, holder = self.play.match, self.state.big_cheese
        just_awarded = bool(match.moves) and self.state.rounds > match.states[-2].rounds
        if self.award[0] != self.state.rounds:
            self.award = (self.state.rounds, time.monotonic() + SHOWN_SECONDS)
        if just_awarded and holder is not None and time.monotonic() < self.award[1]:
            layers.append(Flourish(self.play.looks[holder], self.state.rounds))
        return ft.Stack(
            layers,
            width=width,
            height=height,
            alignment=ft.Alignment.CENTER,
            clip_behavior=ft.ClipBehavior.NONE,
        )

    def face(self, seat: int, tappable: bool) -> Face:
        state, rat = self.state, self.state.rats[seat]
        income, over = state.income(seat), self.play.match.over
        badges = [Badge("coin", f"+{income}", f"income {income}")]
        if rat.pipes:
            badges.append(Badge("pipe", str(rat.pipes), counted(rat.pipes, "pipe")))
        if state.big_cheese == seat:
            badges.append(Badge("big-cheese", "", "Big Cheese"))
        if rat.flush:
            badges.append(Badge("flush", "", "Flush unused"))
        careers = [card.name or "" for card in rat.holding("career")]
        bosses = [colour for colour in COLOURS if f"{colour}-boss" in careers]
        badges += [Badge(f"cheese-{colour}", "", f"{colour.title()} Boss") for colour in bosses]
        if others := [title(name) for name in careers if name.removesuffix("-boss") not in bosses]:
            badges.append(Badge("career", str(len(others)) if len(others) > 1 else "", listed(others)))
        if bundles := len(rat.holding("bundle")):
            badges.append(Badge("bundle", str(bundles) if bundles > 1 else "", counted(bundles, "bundle")))
        to_go, warns = f"{state.options.target - rat.swindle} to go", state.could_win(seat)
        return Face(
            self.play.looks[seat],
            rat.swindle,
            "Swindle",
            caption="" if over else f"{to_go}: can win!" if warns else to_go,
            warns=warns,
            badges=tuple(badges),
            progress=rat.swindle / state.options.target,
            active=seat == state.turn and not over,
            on=Do(self.set_by_hand, seat) if tappable else None,
        )

    def controls(self) -> list[ft.Control]:
        state, play, phone = self.state, self.play, self.phone
        left = CHEESES_A_TURN - state.cheeses
        cheeses = (
            Key(
                colour.title(),
                Do(self.in_turn, Do(play.make, Cheese(colours=(colour,)))),
                picture=f"cheese-{colour}",
                picture_size=32,
                note="3 a turn" if not left else "costs 1" if state.cheese_price(colour) else "free",
                size=15,
                name=f"Buy {colour} cheese",
            )
            for colour in COLOURS
        )
        cards = (
            Key("Buy", Do(self.in_turn, Do(phone.open, BuySheet, play)), picture="enterprise", size=16),
            Key("Sell", Do(self.in_turn, Do(phone.open, SellSheet, play)), picture="pipe", size=16),
            Key("Event", Do(phone.open, EventSheet, play), picture="event", note="pay, steal", size=16),
        )
        following = left_of(state.turn, state.present)
        label = "Start my turn" if following == play.own_seat else "Next turn"
        note = f"{self.play.names[following]} collects {state.income(following)}"
        go = Key(
            label,
            Do(play.make, Next()),
            picture=play.looks[following].drawing,
            picture_size=40,
            note=note,
            fill=self.accent,
            size=22,
        )
        return [keys(*cheeses, height=46), keys(*cards, height=46), keys(go, height=60)]

    def in_turn(self, action: Do) -> None:
        """A purchase is the turn player's, which someone with a seat of their own may not have meant."""
        own, state = self.play.own_seat, self.state
        if own is None or own == state.turn or self.play.correction:
            action()
            return
        player = self.play.names[state.turn]
        choices = [("Start my turn", Do(self.start_turn, own, action)), (f"It is for {player}", action)]
        self.phone.open(Choices, self.phone, f"It is still {player}'s turn", "", choices)

    def start_turn(self, seat: int, action: Do) -> None:
        if nexts := turns_until(self.state, seat):
            self.play.make(*nexts)
        if not self.play.match.over:
            action()

    def topic(self) -> str:
        match = self.play.match
        if any(self.state.could_win(seat) for seat in self.state.present):
            return "winner"
        if not match.moves:
            return "setup"
        return "big-cheese" if self.state.rounds > match.states[-2].rounds else "turn"

    def set_by_hand(self, seat: int) -> None:
        self.phone.open(Holdings, self.play, seat)

    def effect(self, step: Step[Sewer]) -> str | None:
        return "win" if step.after.rounds > step.before.rounds and step.after.big_cheese is not None else None

    def book(self) -> tuple[str, Callable[[], Sheet]]:
        return "Ledger", lambda: Ledger(self.play)

    def more_corrections(self, index: int) -> list[ft.Control]:
        return that_was(self.play, index)


BOARD = RichesBoard
