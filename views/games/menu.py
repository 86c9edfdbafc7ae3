"""Everything about a game that isn't its next move: players, rules, ending it, starting again."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import flet as ft

from companion.game import Refused
from companion.moves import ChangeRules, ComeBack, EndEarly, HandTurn, Join, Leave, PlayOn
from storage.household import Player
from views import theme
from views.games.board import Board, GameSheet
from views.games.catalogue import cover_of
from views.games.log import Log
from views.games.play import Play
from views.games.shelf import delete, players_in, shelve
from views.screen import Do, Sheet
from views.widgets.kit import Key, grid, keys, quiet
from views.widgets.names import PlayerEditor, edit_player, looks_of, newcomer
from views.widgets.options import OptionsForm
from views.widgets.preferences import PreferencesSheet
from views.widgets.sheets import Choices, PickPlayer, player_keys, player_rows

NOTES = {
    "End it now": "the leader wins",
    "Put aside": "to finish later",
    "Abandon": "nobody wins",
    "Delete": "can be restored",
}


class Menu(Sheet):
    title = "This game"

    def __init__(self, board: Board[Any]) -> None:
        super().__init__(board.phone)
        self.board = board
        self.play = board.play

    def draw(self) -> list[ft.Control]:
        phone, play, icons = self.phone, self.play, ft.Icons
        host, going = not phone.guest, not play.match.over
        shared = bool(phone.live.surroundings.guest_link())
        moves = [
            (
                going,
                "Set a number by hand",
                icons.EDIT_ROUNDED,
                Do(self.pick, "Whose?", self.board.set_by_hand),
            ),
            (
                going,
                "Hand the turn to",
                icons.PAN_TOOL_ROUNDED,
                Do(self.pick, self.board.turn_question, self.hand_turn),
            ),
            (going and host, "Someone joins", icons.PERSON_ADD_ROUNDED, Do(phone.open, Latecomer, play)),
            (going, "Someone leaves", icons.PERSON_REMOVE_ROUNDED, Do(self.pick, "Who leaves?", self.leave)),
            (going, "Change the rules", icons.TUNE_ROUNDED, Do(phone.open, RulesChange, play)),
            (going, "End it now", icons.FLAG_ROUNDED, Do(play.make, EndEarly())),
        ]
        others = [
            (True, "Fix a mistake", icons.BUILD_ROUNDED, Do(phone.open, Log, self.board)),
            (host, "Rename a player", icons.BADGE_ROUNDED, Do(self.pick, "Rename whom?", self.rename)),
            (going and host, "Put aside", icons.BEDTIME_ROUNDED, Do(self.put_aside)),
            (going and host, "Abandon", icons.BLOCK_ROUNDED, Do(shelve, phone, play.saved.id, "abandoned")),
            (host, "Delete", icons.DELETE_ROUNDED, Do(delete, phone, play.saved.id)),
            (True, "Save its record", icons.DOWNLOAD_ROUNDED, Do(self.save_record)),
            (True, "Look and sound", icons.PALETTE_ROUNDED, Do(phone.open, PreferencesSheet, phone)),
            (shared and host, "Invite phones", icons.QR_CODE_ROUNDED, Do(self.invite)),
            (shared, "Pick my seat", icons.CHAIR_ROUNDED, Do(self.pick, "Who holds this phone?", self.sit)),
            (True, "Scoreboard", icons.TV_ROUNDED, Do(phone.go, "/board")),
        ]
        items = moves if play.correction else moves + others
        return grid(
            [
                Key(label, on, picture=icon, size=15, note=NOTES.get(label, ""))
                for shown, label, icon, on in items
                if shown
            ],
            2,
            52,
        )

    def pick(self, title: str, on_seat: Callable[[int], None]) -> None:
        self.phone.open(PickPlayer, self.phone, title, self.play.looks_of(self.play.state.present), on_seat)

    def hand_turn(self, seat: int) -> None:
        self.play.make(HandTurn(seat=seat))

    def leave(self, seat: int) -> None:
        self.play.make(Leave(seat=seat))

    def rename(self, seat: int) -> None:
        self.phone.close()
        edit_player(self.phone, players_in(self.phone.library, self.play.match)[seat])

    def sit(self, seat: int) -> None:
        person = self.play.match.seats[seat][1]
        self.phone.sit_as(person.id if person else "")
        self.phone.close()

    def put_aside(self) -> None:
        if moves := self.board.before_putting_aside():
            self.play.make(*moves)
        shelve(self.phone, self.play.saved.id, "aside")

    def save_record(self) -> None:
        from views.widgets.files import save_record

        save_record(self.phone, self.play.saved)

    def invite(self) -> None:
        from views.widgets.invite import Invite

        self.phone.open(Invite, self.phone)


class Latecomer(GameSheet[Any]):
    title = "Who joins?"

    def absent(self) -> list[Player]:
        library = self.phone.library
        seated = players_in(library, self.play.match)
        here_now = {seated[seat].id for seat in self.state.present}
        return [player for player in library.household.roster if player.id not in here_now]

    def draw(self) -> list[ft.Control]:
        others = self.absent()
        known = player_keys(looks_of(others), lambda index: Do(self.join, others[index]))
        return [
            quiet("They take the last seat. Their score can be set by hand."),
            *player_rows(known),
            keys(Key("Someone new", Do(self.name_them), fill=theme.ORANGE)),
        ]

    def name_them(self) -> None:
        library = self.phone.library
        player = newcomer(players_in(library, self.play.match), library.household.roster)
        self.phone.open(PlayerEditor, self.phone, "Someone new", player, self.join_by_name, "Join the game")

    def join_by_name(self, player: Player) -> None:
        known = (other for other in self.absent() if other.name.casefold() == player.name.casefold())
        self.join(next(known, player))

    def join(self, player: Player) -> None:
        seated = [other.id for other in players_in(self.phone.library, self.play.match)]
        if player.id in seated:
            self.play.make(ComeBack(seat=seated.index(player.id)))
            return
        self.play.make(Join(name=player.name, person=player.person))
        self.phone.live.manage(self.phone.origin, lambda library: library.household.remember([player]))


class RulesChange(GameSheet[Any]):
    def __init__(self, play: Play[Any]) -> None:
        super().__init__(play)
        self.cover = cover_of(play.match.head.game)
        self.playing_on = play.match.over
        self.title = "Play on" if self.playing_on else "From now on"
        self.before = self.cover.options_in_force(play.state)
        self.form = OptionsForm(play.phone, dict(self.before), in_play=True)

    def is_stale(self) -> bool:
        return self.play.match.over != self.playing_on

    def draw(self) -> list[ft.Control]:
        self.form.looks = self.play.looks_of(self.state.present)
        note = quiet("What has been played stands as it is.")
        return [note, *self.cover.options(self.form), *self.cover.folded_options(self.form)]

    def footer(self) -> list[ft.Control]:
        game = self.play.match.game
        ends = not self.playing_on and game.is_over(game.apply(self.state, ChangeRules(options=self.changes)))
        note, fill = ("That ends the game now", theme.ROSE) if ends else ("", theme.ORANGE)
        return [keys(Key("Play by these rules", Do(self.apply), note=note, fill=fill), height=52)]

    @property
    def changes(self) -> dict[str, Any]:
        changes = {name: value for name, value in self.form.values.items() if value != self.before.get(name)}
        if "end" in changes:  # a number left as it was would otherwise give way to the new ending's usual one
            changes["limit"] = self.form.values["limit"]
        return changes

    def apply(self) -> None:
        if self.playing_on:
            self.play.make(PlayOn(options=self.changes))
        elif self.changes:
            self.play.make(ChangeRules(options=self.changes))
        self.phone.close()

    def dismissed(self) -> None:
        if self.form.values != self.before:
            self.apply()


def offer_to_play_on(play: Play[Any]) -> None:
    state = play.state
    if len(state.present) < play.match.game.fewest:
        raise Refused("Too few players are left. Undo brings back whoever left.")
    if not play.match.game.has_ended(replace(state, stopped=False)):
        play.make(PlayOn())
        return
    cover = cover_of(play.match.head.game)
    ways = cover.ways_to_play_on(state)
    choices = [(label, Do(play.make, PlayOn(options=options))) for label, options in ways]
    if any(options for _, options in ways):
        choices.append(("Something else", Do(play.phone.open, RulesChange, play)))
    play.phone.open(Choices, play.phone, "Play on", cover.note_on_playing_on(state), choices)
