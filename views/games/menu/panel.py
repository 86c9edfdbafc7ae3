"""Everything about a game that isn't its next move: players, rules, ending it, putting it away."""

from collections.abc import Callable
from typing import Any, NamedTuple

import flet as ft

from companion.game.moves import EndEarly, HandTurn, Leave
from companion.words import phrase
from storage.service.commands import Mark, Marking
from views.games.corrections.log import Log
from views.games.ending.send import SEND, SendGame
from views.games.help.card_guide import CardGuide
from views.games.help.rulebook import cards
from views.games.menu.details import DATE_AND_NOTE, Details
from views.games.menu.latecomer import Latecomer
from views.games.menu.seat_choice import PickSeat
from views.games.play.board import Board
from views.games.play.rules_change import RulesChange
from views.games.players import renamer
from views.games.starting import lifecycle
from views.shell import theme
from views.shell.holder.downloads import save_record
from views.shell.phone import Phone
from views.shell.screens.panel import Panel
from views.shell.taps.actions import Do
from views.widgets.basics.metrics import GAP, STRETCH, TOUCH
from views.widgets.basics.text import heading
from views.widgets.buttons.button import Button, button_row
from views.widgets.buttons.picture_button import PictureButton
from views.widgets.layout.frame import width_inside
from views.widgets.panels.invite import Invite
from views.widgets.panels.languages import language_chips
from views.widgets.panels.look_editor import LookEditor
from views.widgets.panels.preferences import PreferencesPanel
from views.widgets.panels.questions import Choices, PickPlayer

ICONS = ft.Icons
BUTTON_HEIGHT = 57
NARROW = 330


class Item(NamedTuple):
    shown: bool
    label: str
    picture: ft.IconData
    on: Do
    note: str = ""


class Group(NamedTuple):
    title: str
    items: list[Item]
    fill: str | None = None


class Menu(Panel):
    title = phrase("This game")

    def __init__(self, board: Board[Any], phone: Phone) -> None:
        self.board = board
        self.controller = board.controller
        self.phone = phone
        self.holder = phone.holder
        self.panels = phone.panels

    @property
    def long(self) -> bool:  # type: ignore[override]
        """In landscape the menu takes the whole screen, to fit two groups side by side."""
        return self.phone.surface.viewport.on_its_side

    @property
    def _going(self) -> bool:
        return not self.controller.match.over

    @property
    def _live(self) -> bool:
        """False during a correction, when the menu offers only the items that make a move."""
        return self.controller.correction is None

    @property
    def _hosting(self) -> bool:
        return self._live and not self.holder.guest

    def draw(self) -> list[ft.Control]:
        groups = (self._putting_right(), self._table(), self._players(), self._sharing(), self._stopping())
        width = width_inside(self.long)
        each = width / 2 - GAP if self.long else width
        blocks = [_block(group, each) for group in groups if any(item.shown for item in group.items)]
        if self._hosting:
            blocks.append(self._delete(each))
        languages = language_chips(self.choose_language, width)
        if not self.long:
            # On the narrowest phones the languages go last, or they'd push "Stop playing" off the screen.
            return [languages, *blocks] if width >= NARROW else [*blocks, languages]
        pairs = (
            ft.Row(
                [ft.Container(block, expand=True) for block in blocks[at : at + 2]],
                spacing=2 * GAP,
                vertical_alignment=ft.CrossAxisAlignment.END,
            )
            for at in range(0, len(blocks), 2)
        )
        return [languages, *pairs]

    def _putting_right(self) -> Group:
        by_hand = Do(self.pick, phrase("Whose?"), self.board.set_by_hand)
        hand_turn = Do(self.pick, self.board.turn_question, self.hand_turn)
        details = Do(self.panels.open, Details, self.holder, self.controller.saved)
        items = [
            Item(
                self._live,
                phrase("Fix a mistake"),
                ICONS.BUILD_ROUNDED,
                Do(self.panels.open, Log, self.board),
            ),
            Item(self._going, phrase("Set a number by hand"), ICONS.EDIT_ROUNDED, by_hand),
            Item(self._going, phrase("Hand the turn to"), ICONS.PAN_TOOL_ROUNDED, hand_turn),
            Item(self._hosting and not self._going, DATE_AND_NOTE, ICONS.EDIT_CALENDAR_ROUNDED, details),
        ]
        return Group(phrase("Put it right"), items, theme.ORANGE)

    def _table(self) -> Group:
        holder, open_, game_id = self.holder, self.panels.open, self.controller.saved.id
        has_cards = bool(cards(self.controller.saved.head.game))
        guide = Do(open_, CardGuide, self.controller.saved.head.game)
        change = Do(open_, RulesChange, self.controller)
        look = Do(open_, PreferencesPanel, holder.preference, holder.prefer)
        watch = Do(
            self.phone.navigator.go, "/board" if holder.shared_game == game_id else f"/board/{game_id}"
        )
        items = [
            Item(self._live and has_cards, CardGuide.title, ICONS.STYLE_ROUNDED, guide),
            Item(self._going, phrase("Change the rules"), ICONS.TUNE_ROUNDED, change),
            Item(self._live, phrase("Look and sound"), ICONS.PALETTE_ROUNDED, look),
            Item(self._live, phrase("Scoreboard"), ICONS.TV_ROUNDED, watch),
        ]
        if self._going and (other := self.board.other_ending()):
            items.insert(0, Item(True, other[0], ICONS.EMOJI_EVENTS_ROUNDED, other[1]))
        return Group(phrase("At the table"), items, self.board.style.pale)

    def _players(self) -> Group:
        join = Do(self.panels.open, Latecomer, self.controller)
        leave = Do(self.pick, phrase("Who leaves?"), self.leave)
        rename = Do(self.pick, phrase("Rename whom?"), self.rename)
        sit = Do(self.panels.open, PickSeat, self.controller)
        items = [
            Item(
                self._going and not self.holder.guest, phrase("Someone joins"), ICONS.PERSON_ADD_ROUNDED, join
            ),
            Item(self._going, phrase("Someone leaves"), ICONS.PERSON_REMOVE_ROUNDED, leave),
            Item(self._hosting, phrase("Rename a player"), ICONS.BADGE_ROUNDED, rename),
            Item(
                self._live and self.holder.at_shared_table, phrase("Pick my seat"), ICONS.CHAIR_ROUNDED, sit
            ),
        ]
        return Group(phrase("Players"), items, self.board.style.pale)

    def _sharing(self) -> Group:
        holder, saved = self.holder, self.controller.saved
        has_guests = self._hosting and holder.at_shared_table
        invite = Do(self.panels.open, Invite, self.panels, holder.guest_link, holder.renew_guest_link)
        show = Do(self.show_to_guests, Mark(**self.controller.drawn_on, how="resumed"))
        save = Do(save_record, self.phone.device, saved)
        items = [
            Item(has_guests, phrase("Invite phones"), ICONS.QR_CODE_ROUNDED, invite),
            Item(
                has_guests and holder.shared_game != saved.id,
                phrase("Show to the guests"),
                ICONS.GROUPS_ROUNDED,
                show,
            ),
            Item(self._live, SEND, ICONS.SEND_ROUNDED, Do(self.panels.open, SendGame, self.phone, saved.id)),
            Item(self._live, phrase("Save its record"), ICONS.DOWNLOAD_ROUNDED, save),
        ]
        return Group(phrase("Pass it on"), items)

    def _stopping(self) -> Group:
        may_put_away, nobody_wins = self._going and self._hosting, phrase("nobody wins")
        who_wins = phrase("the leader wins") if self.controller.match.has_play else nobody_wins
        aside, abandon = self._put_away("aside"), self._put_away("abandoned")
        items = [
            Item(may_put_away, phrase("Put aside"), ICONS.BEDTIME_ROUNDED, aside, phrase("to finish later")),
            Item(self._going, phrase("End it now"), ICONS.FLAG_ROUNDED, self._ending(), who_wins),
            Item(may_put_away, phrase("Abandon"), ICONS.BLOCK_ROUNDED, abandon, nobody_wins),
        ]
        return Group(phrase("Stop playing"), items)

    def _ending(self) -> Do:
        end = self.controller.move(EndEarly())
        if missing := self.board.before_ending():
            choices: list[tuple[str, Do | None]] = [missing, (phrase("End it without"), end)]
            words = phrase("Whoever has a score missing is placed after the others who are still in.")
            return Do(self.panels.open, Choices, phrase("A score is missing"), words, choices)
        return end

    def _delete(self, width: float) -> ft.Control:
        """The Delete button, set apart under a rule so that it isn't tapped by accident."""
        delete = Button(
            phrase("Delete"),
            self._put_away("deleted"),
            picture=ICONS.DELETE_ROUNDED,
            size=14,
            note=phrase("can be restored"),
        )
        return ft.Container(
            button_row(ft.Container(expand=1), delete, height=TOUCH, width=width),
            padding=ft.Padding(0, 6, 0, 0),
            border=ft.Border(top=ft.BorderSide(2, theme.EDGE)),
        )

    def _put_away(self, how: Marking) -> Do:
        return Do(lifecycle.put_away, self.phone, Mark(**self.controller.drawn_on, how=how))

    def choose_language(self, tag: str) -> None:
        self.phone.language.choose(tag)
        self.close()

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
        editor = renamer(self.holder, self.controller.players[seat])
        if isinstance(editor, LookEditor):
            editor.asks_for_name = True
        self.panels.show(editor)


def _block(group: Group, width: float) -> ft.Control:
    buttons = (
        PictureButton(item.label, item.on, item.picture, note=item.note, fill=group.fill)
        for item in group.items
        if item.shown
    )
    row = button_row(*buttons, height=BUTTON_HEIGHT, width=width)
    return ft.Column([heading(group.title, 14), row], spacing=2, horizontal_alignment=STRETCH)
