"""The guide through a battle: it asks only for the next decision, and one tap settles it at any step."""

from functools import partial

import flet as ft

from companion.meow import guide
from companion.meow.intents import ThrowForLastLife, ThrowInBattle
from companion.meow.moves import Block, Settle, SettleAttempt, Stand, TakeHit
from companion.meow.state import Battle, Fight, Wait
from companion.words import phrase
from views.games.controller import GameController
from views.games.meow.prompt import chance, die_buttons, prompt
from views.games.meow.tally import augment_buttons, immune_button
from views.shell.actions import Do
from views.widgets.buttons import Button, button_row
from views.widgets.die import call_buttons


class BattleGuide:
    def __init__(self, controller: GameController[Fight], accent: str) -> None:
        self.controller = controller
        self.accent = accent
        self.call: tuple[Fight, int] | None = None  # for a last life, with the state it was made in

    def controls(self) -> list[ft.Control]:
        fight = self.controller.state
        if fight.battle is None or fight.dying is not None:
            return self._last_life(fight)
        battle = fight.battle
        rows = self._tally(battle) if battle.wait is Wait.AUGMENTS else self._before_a_roll(battle)
        return [rows[0], self._settle(phrase("Skip: it hit"), phrase("Skip: no hit")), *rows[1:]]

    def _settle(self, hit: str, no_hit: str) -> ft.Control:
        fight, move = self.controller.state, self.controller.move
        ways = [(hit, guide.skip(fight, hit=True)), (no_hit, guide.skip(fight, hit=False))]
        if isinstance(ways[1][1], SettleAttempt):
            ways.append((phrase("Skip all: no hit"), Settle(hit=False)))
        return button_row(*(Button(label, move(way), size=14) for label, way in ways), height=44)

    def _who(self, seat: int) -> str:
        name = self.controller.names[seat]
        return phrase("You, {name}", name=name) if seat == self.controller.own_seat else name

    def _before_a_roll(self, battle: Battle) -> list[ft.Control]:
        controller = self.controller
        name, choices = controller.names[battle.actor], []
        hint = phrase("Chance of a hit: {chance}", chance=chance(guide.hit_odds(battle)))
        if battle.wait is Wait.BLOCK_ROLL:
            choices += augment_buttons(controller, battle, battle.defender.seat, None)
            holds = guide.block_holds(sum(battle.defender.augments))
            hint = phrase("Chance that the block holds: {chance}", chance=chance(holds))
        if battle.wait is Wait.DEFENCE:
            fill = None if battle.can_roll else self.accent
            choices += [
                Button(
                    phrase("Block"),
                    controller.move(Block()),
                    picture="block",
                    picture_size=24,
                    fill=fill,
                    size=14,
                ),
                Button(phrase("Take the hit"), controller.move(TakeHit()), fill=fill, size=14),
            ]
            if not battle.can_roll:
                hint = phrase("A plain block holds {chance} of the time", chance=chance(guide.block_holds(0)))
        if battle.can_turn_immune:
            choices.append(immune_button(controller, battle))
        if battle.actor == controller.own_seat:
            words = phrase("You, {name}: your move", name=name)
        else:
            words = (
                phrase("{name} rolls", name=name) if battle.can_roll else phrase("{name} decides", name=name)
            )
        rows: list[ft.Control] = [prompt(words, hint)]
        if choices:
            rows.append(button_row(*choices, height=44 if battle.can_roll else 64))
        if battle.can_roll:
            rows += die_buttons(controller, battle.actor, ThrowInBattle)
        return rows

    def _tally(self, battle: Battle) -> list[ft.Control]:
        defender = self.controller.names[battle.defender.seat]
        question = phrase("{who}: any +1 or +2?", who=self._who(battle.actor))
        hit = battle.attacker_ahead
        stand = Button(
            phrase("{name} is hit", name=defender) if hit else phrase("{name} holds", name=defender),
            self.controller.move(Stand()),
            note=phrase("Nothing more is played"),
            fill=self.accent,
            size=20,
        )
        return [prompt(question, phrase("A tie goes to the attacker")), button_row(stand, height=58)]

    def _last_life(self, fight: Fight) -> list[ft.Control]:
        odds = phrase("Chance to keep it: {chance}", chance=chance(guide.ONE_FACE))
        settle = self._settle(phrase("Already rolled: missed"), phrase("Already rolled: kept"))
        if self.call is None or self.call[0] is not fight:
            calls = call_buttons(lambda face: Do(setattr, self, "call", (fight, face)), self.accent)
            return [prompt(phrase("{who}: call a number", who=self._who(fight.actor)), odds), settle, calls]
        call = self.call[1]
        again = Button(
            "",
            Do(setattr, self, "call", None),
            picture=ft.Icons.EDIT_ROUNDED,
            width=52,
            name=phrase("Change the call"),
        )
        top = prompt(
            phrase("A {call} keeps the post", call=call), odds, [button_row(again, height=44, wraps=False)]
        )
        top.height = max(44, top.height or 0)
        return [top, settle, *die_buttons(self.controller, fight.actor, partial(ThrowForLastLife, call=call))]
