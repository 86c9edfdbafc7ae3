"""Rats to Riches in play: everyone's Swindle, and the turn's buying and selling."""

import time
from collections.abc import Sequence

import flet as ft

from companion.moves import Move
from companion.riches.log import COLOUR_NAMES
from companion.riches.moves import BOSSES, COLOURS, Cheese, ColourWord, Next
from companion.riches.names import career_title, some_pipes, title
from companion.riches.state import CHEESES_A_TURN, Sewer
from companion.riches.turns import turns_until
from companion.state import Step
from companion.words import listed, phrase, plural, sentence
from views.games.board import Board
from views.games.controller import GameController
from views.games.riches.events import EventPanel
from views.games.riches.flourish import SHOWN_SECONDS, Flourish
from views.games.riches.holdings import Holdings
from views.games.riches.ledger import Ledger
from views.games.riches.market import BuyPanel
from views.games.riches.sales import SellPanel
from views.games.riches.wrong_turn import that_was
from views.shell.actions import Do
from views.shell.theme import Look
from views.widgets.buttons import Button, button_row
from views.widgets.panels import Choices
from views.widgets.tile import Badge, TileData

BUY_CHEESE = {
    "red": phrase("Buy red cheese"),
    "green": phrase("Buy green cheese"),
    "blue": phrase("Buy blue cheese"),
}


class RichesBoard(Board[Sewer]):
    tiles_in_rows = True

    def __init__(self, controller: GameController[Sewer]) -> None:
        super().__init__(controller)
        self.award = (self.state.rounds, 0.0)  # the last round seen to end, and when its flourish does

    def headline(self) -> str:
        state, number = self.state, self.state.rounds + 1
        if state.turn == self.controller.own_seat:
            return phrase("Round {number}, your turn", number=number)
        return phrase("Round {number}, {name}'s turn", number=number, name=self.controller.names[state.turn])

    def field(self, width: float, height: float, tappable: bool = True) -> ft.Control:
        layers = [super().field(width, height, tappable)]
        big_cheese = self.state.big_cheese
        if self.award[0] != self.state.rounds:
            self.award = (self.state.rounds, time.monotonic() + SHOWN_SECONDS)
        if self._round_just_ended and big_cheese is not None and time.monotonic() < self.award[1]:
            layers.append(Flourish(self.controller.looks[big_cheese], self.state.rounds))
        return ft.Stack(
            layers,
            width=width,
            height=height,
            alignment=ft.Alignment.CENTER,
            clip_behavior=ft.ClipBehavior.NONE,
        )

    @property
    def _round_just_ended(self) -> bool:
        match = self.controller.match
        return bool(match.moves) and self.state.rounds > match.states[-2].rounds

    def tile(self, seat: int, look: Look, tappable: bool) -> TileData:
        state, swindle, over = self.state, self.state.rats[seat].swindle, self.controller.match.over
        to_go, warns = state.options.target - swindle, state.could_win(seat)
        caption = (
            phrase("{amount} to go: can win!", amount=to_go)
            if warns
            else phrase("{amount} to go", amount=to_go)
        )
        return TileData(
            look,
            swindle,
            self.style.measure(swindle),
            caption="" if over else caption,
            warns=warns,
            badges=_badges(state, seat),
            progress=swindle / state.options.target,
            active=seat == state.turn and not over,
            on=Do(self.set_by_hand, seat) if tappable else None,
        )

    def controls(self) -> list[ft.Control]:
        state, controller, open_ = self.state, self.controller, self.panels.open
        cards = (
            Button(
                phrase("Buy"), self._in_turn(Do(open_, BuyPanel, controller)), picture="enterprise", size=16
            ),
            Button(phrase("Sell"), self._in_turn(Do(open_, SellPanel, controller)), picture="pipe", size=16),
            Button(
                phrase("Event"),
                Do(open_, EventPanel, controller),
                picture="event",
                note=phrase("pay, steal"),
                size=16,
            ),
        )
        following = state.next_up
        go = Button(
            phrase("Start my turn") if following == controller.own_seat else phrase("Next turn"),
            controller.move(Next()),
            picture=controller.looks[following].drawing,
            picture_size=40,
            note=phrase(
                "{name} collects {income}", name=controller.names[following], income=state.income(following)
            ),
            fill=self.style.accent,
            size=22,
        )
        cheeses = map(self._cheese_button, COLOURS)
        return [button_row(*cheeses, height=46), button_row(*cards, height=46), button_row(go, height=60)]

    def _cheese_button(self, colour: ColourWord) -> ft.Control:
        price, cheese = self.state.cheese_price(colour), Cheese(colours=(colour,))
        note = phrase("costs {price}", price=price) if price else phrase("free")
        return Button(
            sentence(COLOUR_NAMES[colour]),
            self._in_turn(self.controller.move(cheese, repeats=True), cheese),
            picture=f"cheese-{colour}",
            picture_size=32,
            note=note if self.state.cheeses_left else phrase("{most} a turn", most=CHEESES_A_TURN),
            size=15,
            name=BUY_CHEESE[colour],
        )

    def _in_turn(self, action: Do, move: Move | None = None) -> Do:
        """A purchase is the turn player's, which someone with a seat of their own may not have meant."""
        controller, state = self.controller, self.state
        own, name = controller.own_seat, controller.names[state.turn]
        if own is None or own == state.turn or controller.correction:
            return action
        nexts = turns_until(state, own)
        mine = controller.move(*nexts, move) if move else Do(_both, controller.move(*nexts), action)
        choices = [(phrase("Start my turn"), mine), (phrase("It is for {name}", name=name), action)]
        return Do(self._ask, phrase("It is still {name}'s turn", name=name), choices)

    def _ask(self, title: str, choices: Sequence[tuple[str, Do]]) -> None:
        self.panels.show(self.controller.pinned(Choices(title, "", choices)))

    def topic(self) -> str:
        if any(self.state.could_win(seat) for seat in self.state.present):
            return "winner"
        if not self.controller.match.moves:
            return "setup"
        return "big-cheese" if self._round_just_ended else "turn"

    def set_by_hand(self, seat: int) -> None:
        self.panels.show(Holdings(self.controller, seat))

    def effect(self, step: Step[Sewer]) -> str | None:
        return "win" if step.after.rounds > step.before.rounds and step.after.big_cheese is not None else None

    def book(self) -> tuple[str, Do]:
        return Ledger.title, Do(self.panels.open, Ledger, self.controller)

    def more_corrections(self, index: int) -> list[ft.Control]:
        return that_was(self.controller, index)


def _both(first: Do, then: Do) -> None:
    first()
    then()


def _badges(sewer: Sewer, seat: int) -> tuple[Badge, ...]:
    rat, income = sewer.rats[seat], sewer.income(seat)
    badges = [Badge("coin", f"+{income}", phrase("income {number}", number=income))]
    if rat.pipes:
        badges.append(Badge("pipe", str(rat.pipes), some_pipes(rat.pipes)))
    if sewer.big_cheese == seat:
        badges.append(Badge("big-cheese", "", phrase("Big Cheese")))
    if rat.flush:
        badges.append(Badge("flush", "", phrase("Flush unused")))
    careers = [card.name or "" for card in rat.holding("career")]
    badges += [
        Badge(f"cheese-{colour}", "", title(boss)) for colour, boss in BOSSES.items() if boss in careers
    ]
    if others := [career_title(name) for name in careers if name not in BOSSES.values()]:
        badges.append(Badge("career", str(len(others)) if len(others) > 1 else "", listed(others)))
    if bundles := len(rat.holding("bundle")):
        words = plural("{n} bundle", "{n} bundles", bundles)
        badges.append(Badge("bundle", str(bundles) if bundles > 1 else "", words))
    return tuple(badges)


BOARD = RichesBoard
