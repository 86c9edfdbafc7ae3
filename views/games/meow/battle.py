"""The guide through a battle: it asks only for the next decision, and one tap settles it at any step."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.meow import guide
from companion.meow.intents import CatchUp, ThrowForLastLife, ThrowInBattle
from companion.meow.log import AUGMENT_NAMES
from companion.meow.moves import Augment, Block, Settle, Stand, TakeHit
from companion.meow.state import Battle, Fight, Wait
from companion.words import phrase
from views.games.controller import GameController
from views.games.meow.cards import ImmunityPanel
from views.games.meow.prompt import chance, die_buttons, prompt
from views.shell.actions import Do
from views.widgets.buttons import Button, button_row
from views.widgets.die import call_buttons

AUGMENT_PICTURES = {1: "professor", 2: "magicat"}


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
        move = self.controller.move
        return button_row(
            Button(hit, move(Settle(hit=True)), size=14),
            Button(no_hit, move(Settle(hit=False)), size=14),
            height=44,
        )

    def _who(self, seat: int) -> str:
        name = self.controller.names[seat]
        return phrase("You, {name}", name=name) if seat == self.controller.own_seat else name

    def _before_a_roll(self, battle: Battle) -> list[ft.Control]:
        controller = self.controller
        name, choices = controller.names[battle.actor], []
        hint = phrase("Chance of a hit: {chance}", chance=chance(guide.hit_odds(battle)))
        if battle.wait is Wait.BLOCK_ROLL:
            choices += _augment_buttons(
                name, lambda card: controller.move(Augment(cards=(card,)), repeats=True)
            )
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
            choices.append(self._immune_button(battle))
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
        controller, names = self.controller, self.controller.names
        loser, defender = guide.behind(battle).seat, names[battle.defender.seat]
        rows = [
            prompt(phrase("{who}: any +1 or +2?", who=self._who(loser)), phrase("A tie goes to the attacker"))
        ]
        choices = _augment_buttons(
            names[loser], lambda card: controller.intent(CatchUp(card=card), repeats=True)
        )
        if battle.can_turn_immune:
            choices.append(self._immune_button(battle))
        result = (
            phrase("{name} is hit", name=defender)
            if battle.attacker_ahead
            else phrase("{name} holds", name=defender)
        )
        stand = Button(
            result, controller.move(Stand()), note=phrase("Nothing more is played"), fill=self.accent, size=20
        )
        return [*rows, button_row(*choices, height=52), button_row(stand, height=58)]

    def _immune_button(self, battle: Battle) -> ft.Control:
        choose = Do(self.controller.panels.open, ImmunityPanel, self.controller, battle.defender.seat)
        return Button(phrase("Immune"), choose, picture="shield", picture_size=24, size=14)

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


def _augment_buttons(name: str, lay: Callable[[int], Do | None]) -> list[ft.Control]:
    return [
        Button(
            f"+{card}",
            lay(card),
            picture=picture,
            picture_size=34,
            size=22,
            name=phrase("{card}, +{worth} for {name}", card=AUGMENT_NAMES[card], worth=card, name=name),
        )
        for card, picture in AUGMENT_PICTURES.items()
    ]
