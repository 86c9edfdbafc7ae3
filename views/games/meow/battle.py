"""The guide through a battle: it asks only for the next decision, and one tap settles it at any step."""

from collections.abc import Sequence
from fractions import Fraction

import flet as ft

from companion.meow import guide
from companion.meow.moves import Augment, Block, LastLife, Roll, Settle, Stand, TakeHit
from companion.meow.state import Battle, Fight, Wait
from companion.moves import Move
from views import theme
from views.games.meow.cards import ImmunitySheet
from views.games.play import Play
from views.phone import here
from views.screen import Do
from views.widgets.die import Source, ask_for_die, call_keys
from views.widgets.kit import CENTRE, LARGE_TEXT, Key, keys, text

AUGMENTS = {1: ("The Professor", "professor"), 2: ("Magicat", "magicat")}


def chance(odds: Fraction) -> str:
    return "certain" if odds == 1 else "none" if odds == 0 else f"{odds} ({float(odds):.0%})"


def prompt(words: str, hint: str, beside: Sequence[ft.Control] = ()) -> ft.Row:
    each = 2 if here().text_scale >= LARGE_TEXT else 1
    lines: list[ft.Control] = [
        text(words, 17, bold=True, lines=each),
        text(hint, 13, colour=theme.QUIET, lines=each),
    ]
    column = ft.Semantics(container=True, expand=True, content=ft.Column(lines, spacing=0, alignment=CENTRE))
    return ft.Row([column, *beside], height=38 * each * here().text_scale, spacing=4)


class BattleGuide:
    def __init__(self, play: Play[Fight], accent: str) -> None:
        self.play = play
        self.phone = play.phone
        self.accent = accent
        self.call: tuple[Fight, int] | None = None  # for a last life, with the state it was made in

    def controls(self) -> list[ft.Control]:
        fight = self.play.state
        if fight.battle is None or fight.dying is not None:
            return self._last_life(fight)
        battle = fight.battle
        settle = keys(
            Key("Skip: it hit", Do(self.make, Settle(hit=True)), size=14),
            Key("Skip: no hit", Do(self.make, Settle(hit=False)), size=14),
            height=44,
        )
        rows = self._tally(battle) if battle.wait is Wait.AUGMENTS else self._before_a_roll(battle)
        return [rows[0], settle, *rows[1:]]

    def _who(self, seat: int) -> str:
        name = self.play.names[seat]
        return f"You, {name}" if seat == self.play.own_seat else name

    def _before_a_roll(self, battle: Battle) -> list[ft.Control]:
        name, odds = self.play.names[battle.actor], guide.hit_odds(battle)
        choices = []
        hint = f"Chance of a hit: {chance(odds)}"
        if battle.wait is Wait.BLOCK_ROLL:
            choices += self._augment_keys(name, [Do(self.make, Augment(cards=(card,))) for card in AUGMENTS])
            hint = f"Chance that the block holds: {chance(guide.block_holds(sum(battle.defender.augments)))}"
        if battle.wait is Wait.DEFENCE:
            fill = None if battle.can_roll else self.accent
            choices.append(
                Key("Block", Do(self.make, Block()), picture="block", picture_size=24, fill=fill, size=14)
            )
            choices.append(Key("Take the hit", Do(self.make, TakeHit()), fill=fill, size=14))
            if not battle.can_roll:
                hint = f"A plain block holds {chance(guide.block_holds(0))} of the time"
        if battle.can_turn_immune:
            choices.append(self._immune_key(battle))
        verb = "rolls" if battle.can_roll else "decides"
        who = self._who(battle.actor)
        rows: list[ft.Control] = [prompt(f"{who}: your move" if who != name else f"{name} {verb}", hint)]
        if choices:
            rows.append(keys(*choices, height=44 if battle.can_roll else 64))
        if battle.can_roll:
            rows += ask_for_die(self.phone, f"Roll for {name}", self.roll, self.accent)
        return rows

    def _tally(self, battle: Battle) -> list[ft.Control]:
        names = self.play.names
        loser, defender = guide.behind(battle).seat, names[battle.defender.seat]
        rows = [prompt(f"{self._who(loser)}: any +1 or +2?", "A tie goes to the attacker")]
        choices = self._augment_keys(names[loser], [Do(self.catch_up, card) for card in AUGMENTS])
        if battle.can_turn_immune:
            choices.append(self._immune_key(battle))
        result = f"{defender} is hit" if battle.attacker_ahead else f"{defender} holds"
        stand = Key(result, Do(self.make, Stand()), note="Nothing more is played", fill=self.accent, size=20)
        return [*rows, keys(*choices, height=52), keys(stand, height=58)]

    def _augment_keys(self, name: str, actions: list[Do]) -> list[ft.Control]:
        return [
            Key(
                f"+{card}", on, picture=picture, picture_size=34, size=22, name=f"{title}, +{card} for {name}"
            )
            for (card, (title, picture)), on in zip(AUGMENTS.items(), actions, strict=True)
        ]

    def _immune_key(self, battle: Battle) -> ft.Control:
        choose = Do(self.phone.open, ImmunitySheet, self.play, battle.defender.seat)
        return Key("Immune", choose, picture="shield", picture_size=24, size=14)

    def _last_life(self, fight: Fight) -> list[ft.Control]:
        name, odds = self._who(fight.actor), f"Chance to keep it: {chance(guide.ONE_FACE)}"
        settle = keys(
            Key("Already rolled: missed", Do(self.make, Settle(hit=True)), size=14),
            Key("Already rolled: kept", Do(self.make, Settle(hit=False)), size=14),
            height=44,
        )
        if self.call is None or self.call[0] is not fight:
            calls = call_keys(lambda face: Do(self.call_face, face), self.accent)
            return [prompt(f"{name}: call a number", odds), settle, calls]
        die = ask_for_die(
            self.phone, f"Roll for {self.play.names[fight.actor]}", self.roll_last_life, self.accent
        )
        again = Key(
            "",
            Do(setattr, self, "call", None),
            picture=ft.Icons.EDIT_ROUNDED,
            width=52,
            name="Change the call",
        )
        top = prompt(f"A {self.call[1]} keeps the post", odds, [keys(again, height=44, wraps=False)])
        top.height = max(44, top.height or 0)
        return [top, settle, *die]

    def call_face(self, face: int) -> None:
        self.call = (self.play.state, face)
        self.phone.ignore_double_tap()

    def make(self, *moves: Move) -> None:
        self.play.make(*moves)
        if self.play.state.events:
            self.phone.ignore_double_tap()

    def roll(self, face: int, source: Source) -> None:
        moves = guide.roll_moves(self.play.state, Roll(face=face, die=source))
        correction = self.play.correction
        # A corrected roll already has its stand, or its augments, among the moves that follow.
        followed = correction and any(isinstance(move, Stand | Augment) for move in correction.later[:1])
        self.make(*(moves[:1] if followed else moves))

    def catch_up(self, card: int) -> None:
        battle = self.play.state.battle
        self.make(guide.catch_up(battle, card) if battle else Augment(cards=(card,)))

    def roll_last_life(self, face: int, source: Source) -> None:
        if self.call:
            self.make(LastLife(call=self.call[1], face=face, die=source))
