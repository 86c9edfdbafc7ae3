"""The sheets for a gamble and for the immunity cards."""

import flet as ft

from companion.game import Refused
from companion.meow.game import GHOST_ROBS_AT_MOST
from companion.meow.moves import IMMUNITY_CARDS, CardWord, Gamble, Immune
from companion.meow.state import Fight
from companion.meow.story import CARD_NAMES
from views import theme
from views.games.board import GameSheet
from views.games.play import Play
from views.screen import Do
from views.widgets.die import Source, ask_for_die, call_keys
from views.widgets.kit import Key, keys, quiet, text
from views.widgets.sheets import player_keys, player_rows


class CardSheet(GameSheet[Fight]):
    def __init__(self, play: Play[Fight], by: int) -> None:
        super().__init__(play)
        self.by = by
        self.opened_at = play.match.game.waiting_for(play.state)

    def is_stale(self) -> bool:
        return super().is_stale() or self.play.match.game.waiting_for(self.state) != self.opened_at


class GambleSheet(CardSheet):
    def __init__(self, play: Play[Fight], by: int, accent: str) -> None:
        super().__init__(play, by)
        self.title = f"{self.play.names[by]} gambles"
        self.accent = accent
        self.call: int | None = None

    def draw(self) -> list[ft.Control]:
        rows = [
            quiet("Instead of drawing, call a number. The chance is 1/6 for three cards, or else none."),
            call_keys(lambda face: Do(self.call_face, face), self.accent, self.call),
        ]
        if self.call:
            roll = f"Roll for {self.play.names[self.by]}"
            rows += [
                text(f"Now roll a {self.call}", bold=True),
                *ask_for_die(self.phone, roll, self.roll, self.accent),
            ]
        return rows

    def call_face(self, face: int) -> None:
        self.call = face
        self.phone.ignore_double_tap()

    def roll(self, face: int, source: Source) -> None:
        self.play.make(Gamble(by=self.by, call=self.call, face=face, die=source))


class ImmunitySheet(CardSheet):
    def __init__(self, play: Play[Fight], by: int) -> None:
        super().__init__(play, by)
        self.title = f"{self.play.names[by]} turns immune"
        self.robbed: list[int] | None = None  # a list once Ghost Cat is chosen

    def draw(self) -> list[ft.Control]:
        if self.robbed is None:
            cards = (
                Key(CARD_NAMES[card], Do(self.choose, card), picture=card, picture_size=56, stacked=True)
                for card in IMMUNITY_CARDS
            )
            return [quiet("It lasts until the end of their next turn."), keys(*cards, height=96)]
        others = self.play.looks_of([seat for seat in self.state.playing if seat != self.by])
        return [
            text("Ghost Cat takes a card each from up to three players."),
            *player_rows(player_keys(others, lambda seat: Do(self.rob, seat), chosen=self.robbed)),
            keys(Key("Play Ghost Cat", Do(self.haunt), picture="ghost", fill=theme.ORANGE), height=56),
        ]

    def choose(self, card: CardWord) -> None:
        if card == "ghost":
            self.robbed = []
            self.phone.ignore_double_tap()
        else:
            self.play.make(Immune(by=self.by, card=card))

    def rob(self, seat: int) -> None:
        robbed = sorted(set(self.robbed or ()) ^ {seat})
        if len(robbed) > GHOST_ROBS_AT_MOST:
            raise Refused("Ghost Cat takes from three players at most.")
        self.robbed = robbed

    def haunt(self) -> None:
        self.play.make(Immune.read({"by": self.by, "card": "ghost", "from": self.robbed}))
