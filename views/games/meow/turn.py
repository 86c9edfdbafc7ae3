"""Putting a turn's move together: who plays, which card, at whom, and the call."""

from functools import partial

import flet as ft

from companion.meow import guide
from companion.meow.log import KIND_NAMES, call_name
from companion.meow.moves import CALLS, KINDS, KindWord, Pass, Stand
from companion.meow.state import HAND_LIMIT, HAND_SIZE, Fight
from companion.words import joined, phrase, sentence
from views.games.meow.cards import GamblePanel, ImmunityPanel, ThiefPanel
from views.games.meow.prompt import Prompt, chance_of_a_hit, prompt_row
from views.games.play.controller import GameController
from views.shell.taps.actions import Do
from views.widgets.buttons.button import Button, button_row
from views.widgets.dice.die import call_buttons

SHORT_KIND_NAMES = KIND_NAMES | {"army": phrase("Kittens")}


class TurnGuide:
    def __init__(self, controller: GameController[Fight], accent: str) -> None:
        self.controller = controller
        self.accent = accent
        self._begun_at = controller.match.game.waiting_for(controller.state)
        self.by: int | None = None  # who plays, if not the player whom the game is waiting for
        self.kind: KindWord | None = None
        self.target: int | None = None

    def is_stale(self) -> bool:
        state = self.controller.state
        moved_on = self.controller.match.game.waiting_for(state) != self._begun_at
        return moved_on or self.by not in (None, *state.playing)

    @property
    def player(self) -> int:
        return self.controller.state.actor if self.by is None else self.by

    @property
    def countering(self) -> bool:
        return self.by is None and self.controller.state.offer is not None

    @property
    def aiming(self) -> bool:
        return self.kind is not None and not self.countering

    def asks(self) -> Prompt:
        state, names, seat = self.controller.state, self.controller.names, self.player
        name = names[seat]
        if self.kind and self.target is not None:
            attack = phrase("{attack} on {name}", attack=KIND_NAMES[self.kind], name=names[self.target])
            return Prompt(seat, phrase("{name} calls the roll", name=name), attack)
        if self.kind:
            odds = chance_of_a_hit(self.controller, guide.PLAIN_ODDS[self.kind])
            return Prompt(
                seat, phrase("Who does {name} attack?", name=name), joined(". ", (phrase("Tap them"), odds))
            )
        if self.countering:
            return Prompt(seat, phrase("{name} may counter", name=name), phrase("Or tap whoever plays next"))
        if self.by is not None:
            hint = phrase("To attack them, tap {name}, then a card", name=names[state.actor])
            if state.offer:
                hint = phrase("For the counter-attack, tap {name}", name=names[state.actor])
            return Prompt(seat, phrase("It is {name} who plays", name=name), hint)
        hint = phrase("Hold {most} cards at most", most=HAND_LIMIT)
        if hurt := state.must_refill:
            hint = phrase("{name}: discard any, refill to {cards}", name=names[hurt[0]], cards=HAND_SIZE)
        elif not state.gambled:
            hint = joined(". ", (phrase("Draw one"), hint))
        return Prompt(seat, phrase("{name} plays", name=name), hint)

    def controls(self) -> list[ft.Control]:
        """Every step has the same height, so that the tiles don't move while a target is being picked."""
        top = prompt_row(self.controller, self.asks())
        cancel = button_row(
            Button(phrase("Cancel"), Do(self.forget), picture=ft.Icons.CLOSE_ROUNDED), height=46
        )
        if self.kind and self.target is not None:
            return [top, cancel, self._calls()]
        attacks = button_row(*(self._attack_button(kind) for kind in KINDS), height=60)
        return [top, cancel if self.kind else self._other_cards(), attacks]

    def _calls(self) -> ft.Control:
        if self.kind == "surprise":
            return call_buttons(self._strike, self.accent)
        calls = (
            Button(
                sentence(call_name(call)),
                self._strike(call),
                picture=str(call),
                picture_size=48,
                fill=self.accent,
                size=22,
            )
            for call in CALLS["feral"]
        )
        return button_row(*calls, height=60)

    def _attack_button(self, kind: KindWord) -> ft.Control:
        return Button(
            SHORT_KIND_NAMES[kind],
            Do(self.choose, kind),
            picture=f"attack-{kind}",
            picture_size=36,
            fill=self.accent if self.kind in (None, kind) else None,
            size=13,
            stacked=True,
            name=KIND_NAMES[kind],
            chosen=kind == self.kind,
        )

    def _other_cards(self) -> ft.Control:
        controller, by, open_ = self.controller, self.player, self.controller.panels.open
        if self.countering:
            return button_row(
                Button(phrase("No counter-attack"), controller.move(Stand()), picture="pass"), height=46
            )
        gamble = Do(open_, GamblePanel, controller, by, self.accent)
        card = partial(Button, picture_size=26, size=12, stacked=True)
        return button_row(
            card(
                phrase("Gamble"), gamble if guide.may_gamble(controller.state, by) else None, picture="gamble"
            ),
            card(phrase("Immune"), Do(open_, ImmunityPanel, controller, by), picture="shield"),
            card(phrase("Thief"), Do(open_, ThiefPanel, controller, by), picture="thief"),
            card(phrase("Pass"), controller.move(Pass(by=by)), picture="pass"),
            height=46,
        )

    def forget(self) -> None:
        self.by = self.kind = self.target = None

    def touch(self, seat: int) -> None:
        """A tap on a tile picks the target or, if no attack is chosen, who plays next.

        Nothing is saved yet: the skipped players pass only when that player makes a move.
        """
        if self.aiming:
            guide.check_aim(self.controller.state, self.player, seat)
            self._aim(seat)
        else:
            # A player who may counter may also be next, so their tile toggles between counter and turn.
            usual = seat == self.controller.state.actor and not self.countering
            self.forget()
            self.by = None if usual else seat

    def choose(self, kind: KindWord) -> None:
        self.kind = kind
        if self.countering and (offer := self.controller.state.offer):
            self._aim(offer.target)

    def _aim(self, target: int) -> None:
        self.target = target
        if self.kind not in CALLS:
            try:
                self._strike(None)()
            finally:
                self.forget()

    def _strike(self, call: int | str | None) -> Do:
        assert self.kind and self.target is not None
        return self.controller.move(
            guide.strike(self.controller.state, self.by, self.target, self.kind, call)
        )
