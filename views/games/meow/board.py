"""Fight Right Meow in play: the tiles, and starting a turn's move."""

import flet as ft

from companion import dice
from companion.game import Refused, Step
from companion.meow import guide
from companion.meow.battle import check_target
from companion.meow.moves import (
    CALLS,
    KINDS,
    Attack,
    Counter,
    Gamble,
    Hit,
    KindWord,
    LastLife,
    Pass,
    Roll,
    RollOff,
    SetPosts,
    Stand,
    Thief,
)
from companion.meow.state import Fight, Wait
from companion.meow.story import KIND_NAMES
from companion.meow.turns import turn_of
from companion.moves import HandTurn
from views.games.board import Board
from views.games.meow.arena import arena, recap
from views.games.meow.battle import BattleGuide, prompt
from views.games.meow.cards import GambleSheet, ImmunitySheet
from views.games.play import Play
from views.screen import Do
from views.widgets.deck import deck
from views.widgets.die import Source, ask_for_die, call_keys
from views.widgets.kit import GAP, Key, height_of, keys
from views.widgets.sheets import NumberPad, PickPlayer
from views.widgets.tile import Badge, Face

SHORT_KIND_NAMES = KIND_NAMES | {"army": "Kittens"}


class MeowBoard(Board[Fight]):
    def __init__(self, play: Play[Fight]) -> None:
        super().__init__(play)
        self.battle = BattleGuide(play, self.accent)
        self.forget()

    def forget(self) -> None:
        """Drop the attack that was being put together."""
        self.chosen_on: object = self.play.match.game.waiting_for(self.state)
        self.by: int | None = None
        self.kind: KindWord | None = None
        self.target: int | None = None

    @property
    def attacker(self) -> int:
        if self.chosen_on != self.play.match.game.waiting_for(self.state):
            self.forget()
        return self.by if self.by in self.state.playing else self.state.actor

    @property
    def countering(self) -> bool:
        return self.attacker == self.state.actor and self.state.offer is not None and self.by is None

    @property
    def yet_to_roll(self) -> tuple[int, ...]:
        return self.state.opening.waiting if self.state.opening else ()

    @property
    def rolling_off(self) -> bool:
        return bool(self.yet_to_roll)

    @property
    def next_to_roll(self) -> int:
        own = self.play.own_seat
        return own if own is not None and own in self.yet_to_roll else self.yet_to_roll[0]

    def headline(self) -> str:
        state = self.state
        if self.rolling_off:
            return "Who goes first?"
        if state.battle:
            attempt = f", {state.battle.attempt} of 3" if state.battle.kind == "army" else ""
            return KIND_NAMES[state.battle.kind] + attempt
        if state.dying is not None:
            return "Last life"
        turn = state.turn if self.attacker == state.actor else self.attacker
        return "Your turn" if turn == self.play.own_seat else f"{self.play.names[turn]}'s turn"

    def field(self, width: float, height: float, tappable: bool = True) -> ft.Control:
        if self.state.busy:
            return deck("arena", arena(self.play, width, height), height)
        return deck("tiles", super().field(width, height, tappable), height)

    def rows_needed(self) -> int:
        return 3 if self.state.busy else super().rows_needed()

    def face(self, seat: int, tappable: bool) -> Face:
        state = self.state
        posts, active = state.posts[seat], seat == self.attacker and not self.play.match.over
        badges = []
        if state.opening and (face := dict(state.opening.faces).get(seat)):
            badges.append(Badge(f"die-{face}", "", f"rolled {face}"))
        if state.immunity[seat]:
            badges.append(Badge("shield", "Immune", "immune"))
        if active and not self.rolling_off:
            badges.append(Badge("paw", "" if badges else "Turn", "to play"))
        aiming = tappable and self.kind is not None and not self.countering
        return Face(
            self.play.looks[seat],
            posts,
            "posts",
            badges=tuple(badges),
            posts=max(posts, state.options.posts),
            active=active and not self.rolling_off,
            out=not posts,
            on=Do(self.touch, seat) if tappable and posts else None,
            lose_post=Do(self.play.make, Hit(seat=seat)) if tappable and posts else None,
            targeted=aiming,
        )

    def controls(self) -> list[ft.Control]:
        state, rows = self.state, self._rows()
        step = state.battle.wait.name if state.battle else "aim" if self.kind else "turn"
        return [deck(step, ft.Column(rows, spacing=GAP), height_of(rows))]

    def _rows(self) -> list[ft.Control]:
        state = self.state
        if state.busy:
            return self.battle.controls()
        if self.rolling_off:
            return self._roll_off()
        by = self.attacker
        name, cancel = self.play.names[by], keys(Key("Cancel", Do(self.forget)), height=44)
        if self.kind and self.target is not None:
            if self.kind == "surprise":
                calls = call_keys(lambda face: Do(self.strike, face), self.accent)
            else:
                calls = keys(
                    *(
                        Key(str(call).title(), Do(self.strike, call), fill=self.accent, size=22)
                        for call in CALLS["feral"]
                    ),
                    height=64,
                )
            return [
                prompt(
                    f"{name} calls the roll", f"{KIND_NAMES[self.kind]} on {self.play.names[self.target]}"
                ),
                cancel,
                calls,
            ]
        attacks = keys(*(self._attack_key(kind) for kind in KINDS), height=64)
        if self.kind:
            return [
                prompt(
                    f"Who does {name} attack?", f"Tap them. Chance of a hit: {guide.PLAIN_ODDS[self.kind]}"
                ),
                cancel,
                attacks,
            ]
        return [self._turn_prompt(name), self._other_cards(by), attacks]

    def _attack_key(self, kind: KindWord) -> ft.Control:
        fill = self.accent if self.kind in (None, kind) else None
        return Key(
            SHORT_KIND_NAMES[kind],
            Do(self.choose, kind),
            picture=f"attack-{kind}",
            picture_size=36,
            fill=fill,
            size=13,
            stacked=True,
            name=KIND_NAMES[kind],
            chosen=kind == self.kind,
        )

    def _turn_prompt(self, name: str) -> ft.Control:
        state = self.state
        if self.countering:
            return prompt(f"{name} may counter", "Or tap whoever plays next", recap(self.play))
        if self.by is not None:
            return prompt(
                f"It is {name} who plays", f"To attack them, tap {self.play.names[state.actor]}, then a card"
            )
        hurt = [event.seat for event in state.events if event.what == "hit" and state.posts[event.seat]]
        hint = "Hold 11 cards at most" if state.gambled else "Draw one. Hold 11 cards at most"
        if hurt:
            hint = f"{self.play.names[hurt[0]]}: discard any, refill to 7"
        return prompt(f"{name} plays", hint, recap(self.play))

    def _other_cards(self, by: int) -> ft.Control:
        play, phone = self.play, self.phone
        if self.countering:
            return keys(Key("No counter-attack", Do(play.make, Stand())), height=44)
        others = play.looks_of([seat for seat in self.state.playing if seat != by])
        gambled = turn_of(self.state, by).gambled
        return keys(
            Key("Gamble", None if gambled else Do(phone.open, GambleSheet, play, by, self.accent), size=14),
            Key("Immune", Do(phone.open, ImmunitySheet, play, by), size=14),
            Key(
                "Thief",
                Do(phone.open, PickPlayer, phone, "Thief Cat swaps hands with", others, self.thieve),
                size=14,
            ),
            Key("Pass", Do(play.make, Pass(by=by)), size=14),
            height=44,
        )

    def _roll_off(self) -> list[ft.Control]:
        state = self.state
        skip = Key(
            f"Skip: {self.play.names[state.turn]} starts",
            Do(self.play.make, HandTurn(seat=state.turn)),
            size=14,
        )
        everyone = Key("Roll for everyone", Do(self.roll_for_everyone), size=14)
        die = ask_for_die(
            self.phone, f"Roll for {self.play.names[self.next_to_roll]}", self.roll_off, self.accent
        )
        return [keys(skip, everyone, height=44), *die]

    def roll_off(self, face: int, source: Source) -> None:
        if self.rolling_off:
            self.play.make(RollOff(seat=self.next_to_roll, face=face, die=source))
            if not self.rolling_off:
                self.phone.ignore_double_tap()

    def roll_for_everyone(self) -> None:
        if self.rolling_off:
            self.play.make(*(RollOff(seat=seat, face=dice.roll(), die="app") for seat in self.yet_to_roll))
            self.phone.ignore_double_tap()

    def touch(self, seat: int) -> None:
        (self.aim if self.kind and not self.countering else self.take_turn)(seat)

    def take_turn(self, seat: int) -> None:
        """Someone else acts. No move is made yet: those in between pass when this player does something."""
        if self.rolling_off:
            self.play.make(HandTurn(seat=seat))
        else:
            self.forget()
            self.by = None if seat == self.state.actor else seat

    def choose(self, kind: KindWord) -> None:
        offer = self.state.offer if self.countering else None
        self.kind = kind
        if offer:
            self.aim(offer.target)

    def aim(self, target: int) -> None:
        by = self.attacker
        if not self.countering:
            check_target(turn_of(self.state, by), by, target)
        self.target = target
        if self.kind not in CALLS:
            self.strike(None)

    def strike(self, call: int | str | None) -> None:
        by, countering = self.attacker, self.countering
        strike = {"kind": self.kind} | ({"call": call} if call else {})
        try:
            if self.kind is None or self.target is None:
                raise Refused("The game has moved on. Choose the attack again.")
            self.play.make(
                Counter.read(strike)
                if countering
                else Attack.read(strike | {"by": by, "target": self.target})
            )
        finally:
            self.forget()

    def thieve(self, target: int) -> None:
        self.play.make(Thief(by=self.attacker, target=target))

    def topic(self) -> str:
        state = self.state
        if state.dying is not None:
            return "last-life"
        if state.battle:
            return {Wait.BLOCK_ROLL: "block", Wait.AUGMENTS: "augments"}.get(
                state.battle.wait, state.battle.kind
            )
        if self.rolling_off:
            return "setup"
        return self.kind or ("counter" if state.offer else "turn")

    def set_by_hand(self, seat: int) -> None:
        def keep(posts: int) -> None:
            self.play.make(SetPosts(seat=seat, posts=posts))

        self.state.check_calm()
        self.phone.open(
            NumberPad, self.phone, f"Posts for {self.play.names[seat]}", self.state.posts[seat], keep
        )

    def effect(self, step: Step[Fight]) -> str | None:
        if any(event.what in ("hit", "out") for event in step.after.events):
            return "hit"
        return "dice" if isinstance(step.move, Roll | RollOff | Gamble | LastLife) else None


BOARD = MeowBoard
