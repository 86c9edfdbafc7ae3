"""Fight Right Meow in play: the tiles, and which step of a turn the controls show."""

from functools import partial

import flet as ft

from companion.game.moves import HandTurn, Rolled
from companion.game.state import Step
from companion.meow import guide
from companion.meow.intents import ThrowToStart
from companion.meow.log import KIND_NAMES
from companion.meow.moves import Hit, SetPosts
from companion.meow.state import ARMY_ATTEMPTS, HAND_SIZE, Fight, Wait
from companion.words import joined, phrase, plural
from storage.service.commands import amendment
from views.games.meow.arena import Facing, arena
from views.games.meow.battle import BattleGuide
from views.games.meow.highlights import OUTCOMES, highlight_of
from views.games.meow.prompt import die_buttons
from views.games.meow.tally import tally_buttons
from views.games.meow.turn import TurnGuide
from views.games.play.board import Board
from views.games.play.controller import GameController
from views.games.play.deal import Dealt
from views.games.play.info import out_of
from views.shell.drawing.surface import viewport
from views.shell.taps.actions import Do
from views.shell.theme import Look
from views.widgets.basics.keep_alive import keep_alive
from views.widgets.basics.metrics import GAP, TOUCH, height_of
from views.widgets.buttons.button import Button, button_row
from views.widgets.moments.highlight import Highlight
from views.widgets.panels.questions import NumberPad
from views.widgets.tiles.data import Badge, CornerButton, TileData, Tokens
from views.widgets.tiles.seating import edge_of


class MeowBoard(Board[Fight]):
    def __init__(self, controller: GameController[Fight]) -> None:
        super().__init__(controller)
        self.battle = BattleGuide(controller, self.style.accent)
        self._turn = TurnGuide(controller, self.style.accent)

    @property
    def turn(self) -> TurnGuide:
        """The current turn's guide. A half-chosen attack is dropped when the game moves on."""
        if self._turn.is_stale():
            self._turn = TurnGuide(self.controller, self.style.accent)
        return self._turn

    def headline(self) -> str:
        state = self.state
        if state.yet_to_roll:
            return phrase("Who goes first?")
        if battle := state.battle:
            attempt = out_of(battle.attempt, ARMY_ATTEMPTS) if battle.kind == "army" else ""
            return joined(", ", (KIND_NAMES[battle.kind], attempt))
        if state.dying is not None:
            return phrase("Last life")
        seat = state.turn if self.turn.by is None else self.turn.by
        if seat == self.controller.own_seat:
            return phrase("Your turn")
        return phrase("{name}'s turn", name=self.controller.names[seat])

    def field(self, width: float, height: float, tappable: bool = True) -> ft.Control:
        if self.state.busy:
            return keep_alive("arena", self._arena(width, height, tappable), height)
        return keep_alive("tiles", super().field(width, height, tappable), height)

    def _arena(self, width: float, height: float, tappable: bool) -> ft.Control:
        controller, battle = self.controller, self.state.battle
        tallying = tappable and battle and battle.wait is Wait.AUGMENTS and self.state.dying is None
        below = [tally_buttons(controller, battle)] if battle and tallying else []
        room = height - (height_of(below) + GAP if below else 0)
        seats, facing = self.state.present, None
        if self.faces_out(width, tappable):
            facing = Facing(
                {seat: edge_of(at, len(seats)) for at, seat in enumerate(seats)}, self.battle.asks().words
            )
        return ft.Column(
            [arena(controller.match, controller.looks, width, room, facing), *below], spacing=GAP
        )

    def cue(self) -> tuple[int, str]:
        if self.state.yet_to_roll:
            return self._next_to_roll, phrase("{name} rolls", name=self.controller.names[self._next_to_roll])
        asked = self.turn.asks()
        return asked.seat, asked.words

    def deal(self) -> tuple[Dealt, ...]:
        posts = set(self.state.posts)
        return (
            Dealt("card", HAND_SIZE, plural("card each", "cards each", HAND_SIZE)),
            Dealt("post", min(posts), plural("post each", "posts each", min(posts)))
            if len(posts) == 1
            else Dealt("post", None, phrase("Posts as on the tiles")),
            Dealt("dice", None, phrase("The highest roll starts")),
        )

    def highlight(self) -> Highlight | None:
        return highlight_of(self.controller.match, self.controller.looks)

    def empty_seats(self) -> int:
        return 0 if self.state.busy else super().empty_seats()

    def least_height(self) -> float:
        if not self.state.busy:
            return super().least_height()
        tallying = self.state.battle and self.state.battle.wait is Wait.AUGMENTS
        return (230 if tallying else 164) * viewport().text_scale

    def shows_places(self) -> bool:
        return self.controller.match.over

    def tile(self, seat: int, look: Look, tappable: bool) -> TileData:
        state, controller = self.state, self.controller
        posts = state.posts[seat]
        active = seat == self.cue()[0] and not controller.match.over
        outcomes = (OUTCOMES[what] for what, whose in state.events[-1:] if whose == seat and posts)
        badges = [Badge(outcome.picture, "", "") for outcome in outcomes]
        if state.immunity[seat]:
            badges.insert(0, Badge("shield", phrase("Immune"), phrase("immune")))
        if active and not state.yet_to_roll:
            badges.append(Badge("paw", "" if badges else phrase("Turn"), phrase("to play")))
        aiming = tappable and self.turn.aiming and self.turn.target is None
        targets = guide.targets(state, self.turn.player) if aiming else [self.turn.target]
        on = corner = None
        if tappable and posts:
            on = controller.move(HandTurn(seat=seat)) if state.yet_to_roll else Do(self.touch, seat)
            name = phrase("{name} loses a post", name=look.name)
            # Hidden while a target is being picked, so that a tap meant for the tile can't take a post.
            corner = CornerButton("–1", name, controller.move(Hit(seat=seat)), hidden=self.turn.aiming)
        return TileData(
            look,
            posts,
            self.style.measure(posts),
            badges=tuple(badges),
            tokens=Tokens("post", "post-lost", max(posts, state.options.start_of(seat))),
            emblem=self._roll_off_die(seat),
            target=seat in targets if tappable and self.turn.aiming else None,
            active=active,
            out=not posts,
            on=on,
            corner=corner,
        )

    def _roll_off_die(self, seat: int) -> Badge | None:
        """The die that this seat rolled to see who starts. After a tie it stays until someone rolls again."""
        opening = self.state.opening
        face = dict(opening.faces or opening.tied_go).get(seat) if opening else None
        return Badge(f"die-{face}", "", phrase("rolled {face}", face=face)) if face else None

    def touch(self, seat: int) -> None:
        self.turn.touch(seat)

    def controls(self) -> list[ft.Control]:
        state = self.state
        if state.busy:
            rows = self.battle.controls()
        else:
            rows = self._roll_off() if state.yet_to_roll else self.turn.controls()
        if isinstance(rows[0], ft.Row) and (reopen := self._reopen_button()):
            rows[0].controls.append(reopen)
            rows[0].height = max(TOUCH, rows[0].height or 0)
        step = state.battle.wait.name if state.battle else "aim" if self.turn.kind else "turn"
        return [keep_alive(step, ft.Column(rows, spacing=GAP), height_of(rows))]

    def _reopen_button(self) -> ft.Control | None:
        """The "A card?" button. A defender who wins on the dice isn't asked for a card, but may want one."""
        controller = self.controller
        seat = guide.was_stood_for(controller.match.moves, controller.match.states)
        if seat is None or controller.correction or self.turn.kind or self.turn.by is not None:
            return None
        button = Button(
            phrase("A card?"),
            Do(self.reopen),
            picture="professor",
            picture_size=22,
            size=11,
            stacked=True,
            width=56,
            name=phrase("{name} plays a card after all", name=controller.names[seat]),
        )
        return button_row(button, height=TOUCH, wraps=False)

    def reopen(self) -> None:
        match = self.controller.saved
        self.controller.send(amendment(match, match.moves[:-1], self.controller.drawn_on["revision"]))

    @property
    def _next_to_roll(self) -> int:
        waiting, own = self.state.yet_to_roll, self.controller.own_seat
        return own if own is not None and own in waiting else waiting[0]

    def _roll_off(self) -> list[ft.Control]:
        state, controller = self.state, self.controller
        waiting, seat = state.yet_to_roll, self._next_to_roll
        label = phrase("Skip: {name} starts", name=controller.names[state.turn])
        skip = Button(
            label, controller.move(HandTurn(seat=state.turn)), picture="pass", picture_size=22, size=14
        )
        everyone = Button(
            phrase("Roll for everyone"),
            controller.intent(ThrowToStart(seats=waiting)),
            picture="dice",
            picture_size=22,
            size=14,
        )
        die = die_buttons(controller, seat, partial(ThrowToStart, seats=(seat,)))
        return [button_row(skip, everyone, height=44), *die]

    def topic(self) -> str:
        state = self.state
        if state.dying is not None:
            return "last-life"
        if state.battle:
            return {Wait.BLOCK_ROLL: "block", Wait.AUGMENTS: "augments"}.get(
                state.battle.wait, state.battle.kind
            )
        if state.yet_to_roll:
            return "setup"
        return self.turn.kind or ("counter" if state.offer else "turn")

    def set_by_hand(self, seat: int) -> None:
        def keep(posts: int) -> None:
            self.controller.make(SetPosts(seat=seat, posts=posts))

        self.state.check_calm()
        title = phrase("Posts for {name}", name=self.controller.names[seat])
        self.panels.show(self.controller.pinned(NumberPad(title, self.state.posts[seat], keep)))

    def effect(self, step: Step[Fight]) -> str | None:
        if any(event.what in ("hit", "out") for event in step.after.events):
            return "hit"
        return "dice" if isinstance(step.move, Rolled) else None


BOARD = MeowBoard
