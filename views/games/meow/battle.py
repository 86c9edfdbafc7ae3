"""The guide through a battle: it asks only for the next decision, and one tap settles it at any step."""

from functools import partial

import flet as ft

from companion.game.moves import Move
from companion.meow import guide
from companion.meow.intents import ThrowForLastLife, ThrowInBattle
from companion.meow.moves import Block, Settle, SettleAttempt, Stand, TakeHit
from companion.meow.state import Battle, Fight, Wait
from companion.words import phrase
from views.games.meow.prompt import Prompt, chance, chance_of_a_hit, die_buttons, if_odds_shown, prompt_row
from views.games.meow.tally import augment_buttons, immune_button
from views.games.play.controller import GameController
from views.shell.taps.actions import Do
from views.widgets.buttons.button import Button, button_row
from views.widgets.dice.die import USUAL_HEIGHT, call_buttons


class BattleGuide:
    def __init__(self, controller: GameController[Fight], accent: str) -> None:
        self.controller = controller
        self.accent = accent
        self.call: tuple[Move | None, int] | None = None  # a last life's call, and the hit that caused it

    def asks(self) -> Prompt:
        controller, fight = self.controller, self.controller.state
        seat, name = fight.actor, controller.names[fight.actor]
        own = seat == controller.own_seat
        who = phrase("You, {name}", name=name) if own else name
        if fight.battle is None or fight.dying is not None:
            odds = if_odds_shown(
                controller, phrase("Chance to keep it: {chance}", chance=chance(guide.ONE_FACE))
            )
            if call := self._called:
                return Prompt(seat, phrase("A {call} keeps the post", call=call), odds)
            return Prompt(seat, phrase("{who}: call a number", who=who), odds)
        battle = fight.battle
        if battle.wait is Wait.AUGMENTS:
            return Prompt(seat, phrase("{who}: any +1 or +2?", who=who), phrase("A tie goes to the attacker"))
        words = phrase("{name} rolls", name=name) if battle.can_roll else phrase("{name} decides", name=name)
        return Prompt(seat, phrase("You, {name}: your move", name=name) if own else words, self._odds(battle))

    def _odds(self, battle: Battle) -> str:
        holds = chance(guide.block_holds(sum(battle.defender.augments)))
        if battle.wait is Wait.BLOCK_ROLL:
            return if_odds_shown(
                self.controller, phrase("Chance that the block holds: {chance}", chance=holds)
            )
        if not battle.can_roll:
            return if_odds_shown(
                self.controller, phrase("A plain block holds {chance} of the time", chance=holds)
            )
        return chance_of_a_hit(self.controller, guide.hit_odds(battle))

    @property
    def _called(self) -> int | None:
        return self.call[1] if self.call and self.call[0] == self._last_play else None

    @property
    def _last_play(self) -> Move | None:
        match = self.controller.match
        return next(filter(match.game.is_play, reversed(match.moves)), None)

    def controls(self) -> list[ft.Control]:
        fight = self.controller.state
        if fight.battle is None or fight.dying is not None:
            return self._last_life(fight)
        battle = fight.battle
        rows = [self._stand(battle)] if battle.wait is Wait.AUGMENTS else self._before_a_roll(battle)
        skips = self._settle((phrase("Skip: it hit"), "hit"), (phrase("Skip: no hit"), "held"))
        return [prompt_row(self.controller, self.asks()), skips, *rows]

    def _settle(self, hit: tuple[str, str], no_hit: tuple[str, str]) -> ft.Control:
        """The buttons that settle a battle without dice. `hit` and `no_hit` are each (label, picture)."""
        fight, move = self.controller.state, self.controller.move
        ways = [(*hit, guide.skip(fight, hit=True)), (*no_hit, guide.skip(fight, hit=False))]
        if isinstance(ways[1][2], SettleAttempt):
            ways.append((phrase("Skip all: no hit"), "held", Settle(hit=False)))
        buttons = (
            Button(label, move(way), picture=picture, picture_size=22, size=13, flat=True)
            for label, picture, way in ways
        )
        return button_row(*buttons, height=44)

    def _before_a_roll(self, battle: Battle) -> list[ft.Control]:
        controller, choices, usual = self.controller, [], []
        if battle.wait is Wait.BLOCK_ROLL:
            choices += augment_buttons(controller, battle, battle.defender.seat, None)
        if battle.wait is Wait.DEFENCE:
            choices.append(
                Button(phrase("Block"), controller.move(Block()), picture="block", picture_size=24, size=14)
            )
            take = partial(Button, phrase("Take the hit"), controller.move(TakeHit()), picture="hit")
            if battle.can_roll:
                choices.append(take(picture_size=24, size=14))
            else:
                usual = [button_row(take(picture_size=44, fill=self.accent, size=22), height=USUAL_HEIGHT)]
        if battle.can_turn_immune:
            choices.append(immune_button(controller, battle))
        if battle.can_roll:
            usual = die_buttons(controller, battle.actor, ThrowInBattle)
        return [button_row(*choices, height=44 if battle.can_roll else 56), *usual] if choices else usual

    def _stand(self, battle: Battle) -> ft.Control:
        defender, hit = self.controller.names[battle.defender.seat], battle.attacker_ahead
        stand = Button(
            phrase("{name} is hit", name=defender) if hit else phrase("{name} holds", name=defender),
            self.controller.move(Stand()),
            picture="hit" if hit else "held",
            picture_size=40,
            note=phrase("Nothing more is played"),
            fill=self.accent,
            size=20,
        )
        return button_row(stand, height=58)

    def _last_life(self, fight: Fight) -> list[ft.Control]:
        controller, call = self.controller, self._called
        settle = self._settle(
            (phrase("Already rolled: missed"), "out"), (phrase("Already rolled: kept"), "saved")
        )
        if call is None:
            calls = call_buttons(lambda face: Do(setattr, self, "call", (self._last_play, face)), self.accent)
            return [prompt_row(controller, self.asks()), settle, calls]
        again = Button(
            "",
            Do(setattr, self, "call", None),
            picture=ft.Icons.EDIT_ROUNDED,
            width=52,
            name=phrase("Change the call"),
        )
        top = prompt_row(controller, self.asks(), [button_row(again, height=44, wraps=False)])
        return [top, settle, *die_buttons(controller, fight.actor, partial(ThrowForLastLife, call=call))]
