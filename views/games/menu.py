"""Everything about a game that isn't its next move: players, rules, ending it, putting it away."""

from collections.abc import Callable
from typing import Any, NamedTuple

import flet as ft

from companion.moves import EndEarly, HandTurn, Leave
from companion.words import phrase
from storage.service.commands import Mark, Marking
from views.games import lifecycle
from views.games.board import Board
from views.games.details import DATE_AND_NOTE, Details
from views.games.latecomer import Latecomer
from views.games.log import Log
from views.games.players import renamer
from views.games.rules_change import RulesChange
from views.games.seat_choice import PickSeat
from views.games.send import SEND, SendGame
from views.shell.actions import Do
from views.shell.downloads import save_record
from views.shell.panel import Panel
from views.shell.phone import Phone
from views.widgets.buttons import Button, grid
from views.widgets.invite import Invite
from views.widgets.panels import Choices, PickPlayer
from views.widgets.preferences import PreferencesPanel


class Item(NamedTuple):
    shown: bool
    label: str
    icon: ft.IconData
    on: Do
    note: str = ""


class Menu(Panel):
    title = phrase("This game")

    def __init__(self, board: Board[Any], phone: Phone) -> None:
        self.board = board
        self.controller = board.controller
        self.phone = phone
        self.holder = phone.holder
        self.panels = phone.panels

    def draw(self) -> list[ft.Control]:
        items = self._moves() if self.controller.correction else self._moves() + self._others()
        buttons = [
            Button(one.label, one.on, picture=one.icon, size=15, note=one.note) for one in items if one.shown
        ]
        return grid(buttons, 2, 52)

    def _moves(self) -> list[Item]:
        controller, icons, open_ = self.controller, ft.Icons, self.panels.open
        host, going = not self.holder.guest, not controller.match.over
        by_hand = Do(self.pick, phrase("Whose?"), self.board.set_by_hand)
        hand_turn = Do(self.pick, self.board.turn_question, self.hand_turn)
        leave = Do(self.pick, phrase("Who leaves?"), self.leave)
        end = controller.move(EndEarly())
        if missing := self.board.before_ending():
            choices: list[tuple[str, Do | None]] = [missing, (phrase("End it without"), end)]
            words = phrase("Whoever has a score missing is placed after the others who are still in.")
            end = Do(open_, Choices, phrase("A score is missing"), words, choices)
        elif controller.match.draft:
            choices = [(phrase("Finish it first"), None), (phrase("End it without"), end)]
            words = phrase("The hands entered so far wouldn't count.")
            end = Do(open_, Choices, phrase("A round is half entered"), words, choices)
        who_wins = phrase("the leader wins") if controller.state.played else phrase("nobody wins")
        return [
            Item(going, phrase("Set a number by hand"), icons.EDIT_ROUNDED, by_hand),
            Item(going, phrase("Hand the turn to"), icons.PAN_TOOL_ROUNDED, hand_turn),
            Item(
                going and host,
                phrase("Someone joins"),
                icons.PERSON_ADD_ROUNDED,
                Do(open_, Latecomer, controller),
            ),
            Item(going, phrase("Someone leaves"), icons.PERSON_REMOVE_ROUNDED, leave),
            Item(going, phrase("Change the rules"), icons.TUNE_ROUNDED, Do(open_, RulesChange, controller)),
            Item(going, phrase("End it now"), icons.FLAG_ROUNDED, end, who_wins),
        ]

    def _others(self) -> list[Item]:
        holder, icons, open_ = self.holder, ft.Icons, self.panels.open
        host, going, shared = not holder.guest, not self.controller.match.over, holder.at_shared_table
        rename = Do(self.pick, phrase("Rename whom?"), self.rename)
        aside, abandon, delete = (
            self._put_away("aside"),
            self._put_away("abandoned"),
            self._put_away("deleted"),
        )
        save = Do(save_record, self.phone.device, self.controller.saved)
        send = Do(open_, SendGame, self.phone, self.controller.saved.id)
        details = Do(open_, Details, holder, self.controller.saved)
        look = Do(open_, PreferencesPanel, holder.preference, holder.prefer)
        invite = Do(open_, Invite, self.panels, holder.guest_link, holder.renew_guest_link)
        on_show = holder.shared_game == self.controller.saved.id
        show = Do(self.show_to_guests, Mark(**self.controller.drawn_on, how="resumed"))
        watch = Do(self.phone.navigator.go, "/board" if on_show else f"/board/{self.controller.saved.id}")
        sit = Do(open_, PickSeat, self.controller)
        return [
            Item(True, phrase("Fix a mistake"), icons.BUILD_ROUNDED, Do(open_, Log, self.board)),
            Item(host, phrase("Rename a player"), icons.BADGE_ROUNDED, rename),
            Item(
                going and host, phrase("Put aside"), icons.BEDTIME_ROUNDED, aside, phrase("to finish later")
            ),
            Item(going and host, phrase("Abandon"), icons.BLOCK_ROUNDED, abandon, phrase("nobody wins")),
            Item(host, phrase("Delete"), icons.DELETE_ROUNDED, delete, phrase("can be restored")),
            Item(host and not going, DATE_AND_NOTE, icons.EDIT_CALENDAR_ROUNDED, details),
            Item(True, SEND, icons.SEND_ROUNDED, send),
            Item(True, phrase("Save its record"), icons.DOWNLOAD_ROUNDED, save),
            Item(True, phrase("Look and sound"), icons.PALETTE_ROUNDED, look),
            Item(shared and host, phrase("Invite phones"), icons.QR_CODE_ROUNDED, invite),
            Item(shared and host and not on_show, phrase("Show to the guests"), icons.GROUPS_ROUNDED, show),
            Item(shared, phrase("Pick my seat"), icons.CHAIR_ROUNDED, sit),
            Item(True, phrase("Scoreboard"), icons.TV_ROUNDED, watch),
        ]

    def _put_away(self, how: Marking) -> Do:
        return Do(lifecycle.put_away, self.phone, Mark(**self.controller.drawn_on, how=how))

    def show_to_guests(self, command: Mark) -> None:
        self.holder.send(command)
        self.close()

    def pick(self, title: str, on_seat: Callable[[int], None]) -> None:
        self.panels.show(PickPlayer(title, self.controller.looks_of(self.controller.state.present), on_seat))

    def hand_turn(self, seat: int) -> None:
        self.controller.make(HandTurn(seat=seat))

    def leave(self, seat: int) -> None:
        self.controller.make(Leave(seat=seat))

    def rename(self, seat: int) -> None:
        self.panels.close_all()
        self.panels.show(renamer(self.holder, self.controller.players[seat]))
