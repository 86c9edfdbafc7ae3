"""What the host's commands do to the library: whole games, players, settings and imports."""

from collections.abc import Sequence
from typing import Any

from companion.intents import Plan
from companion.lineup import rematch_of
from companion.match import Match
from companion.moves import Person
from companion.refusal import Refused
from companion.words import phrase, words_of
from storage.disk import cause
from storage.household import Household, Player, new_id
from storage.library import NOT_FOUND, Library, NoSuchGame
from storage.service.commands import (
    ChangeSettings,
    Command,
    DismissProblem,
    EditPlayer,
    Import,
    Mark,
    MergePlayers,
    Rematch,
    Start,
)
from storage.service.playing import Effect, follow
from storage.service.sender import Sender

MARKS: dict[str, dict[str, object]] = {
    "resumed": {"status": "playing", "deleted": False},
    "aside": {"status": "aside"},
    "abandoned": {"status": "abandoned"},
    "deleted": {"deleted": True},
    "restored": {"deleted": False},
}


def players_in(household: Household, match: Match[Any]) -> list[Player]:
    """Each seat's player as the household knows them today."""
    players = []
    for seat, (name, person) in enumerate(match.seats):
        known = household.player(person.id) if person else None
        players.append(known or Player.of(name, person or Person(id=new_id(), colour=seat)))
    return players


def welcome_latecomers(household: Household, match: Match[Any]) -> None:
    latecomers = match.seats[len(match.head.players) :]
    household.welcome(Player.of(name, person) for name, person in latecomers if person)


def keep_house(library: Library, command: Command) -> str:
    """Returns what there is to tell the sender, if anything."""
    household = library.household
    match command:
        case Start():
            _start(library, command.game, command.kind, command.players, command.options)
        case Rematch():
            _rematch(library, command)
        # The current game is the one that Home resumes and that guests see.
        case Mark(how="resumed"):
            household.set(current_game=command.game)
        case Mark() if command.how != "restored" and command.game == household.settings.current_game:
            household.set(current_game=None)
        case EditPlayer():
            household.remember([command.player])
            library.rename_players()
        case MergePlayers():
            if not {command.double, command.into or command.double} <= household.players.keys():
                raise Refused(phrase("That player isn't remembered here."))
            household.merge(command.double, command.into)
            library.rename_players()
        case ChangeSettings():
            household.set(**command.settings)
        case DismissProblem() if command.problem in library.problems:
            library.problems.remove(command.problem)
        case Import():
            return _import(library, command.files)
    return ""


def mark(match: Match[Any], command: Mark, sender: Sender) -> Effect | None:
    fields = MARKS[command.how]
    if all(getattr(match.head, field) == value for field, value in fields.items()):
        return None
    moves = match.game.before_putting_aside(match.state) if command.how == "aside" and not match.over else ()
    effect = follow(match, Plan(moves, match.draft), sender)
    match.note(**fields)
    return effect


def _start(
    library: Library, game_id: str, kind: str, players: Sequence[Player], options: dict[str, Any]
) -> None:
    if library.find(game_id):
        return
    match = library.create(kind, players, options, game_id)
    library.household.set(
        current_game=match.id,
        last_group=[player.id for player in players],
        last_options=library.household.settings.last_options | {match.head.game: match.options.written()},
    )


def _rematch(library: Library, command: Rematch) -> None:
    match = library.find(command.game)
    if match is None:
        raise NoSuchGame(NOT_FOUND)
    everyone, lineup = players_in(library.household, match), rematch_of(match)
    players = [everyone[seat] for seat in lineup.seats]
    _start(library, command.new_game, match.head.game, players, lineup.options)


def _import(library: Library, files: Sequence[tuple[str, bytes]]) -> str:
    from storage.exchange import in_words, take_in  # not at every start
    from storage.reader import BadFile, read_parcel

    try:
        return in_words(take_in(library, [read_parcel(*file) for file in files]))
    except BadFile as error:
        raise Refused(phrase("Nothing was imported. {why}", why=words_of(error))) from None
    except OSError as error:
        raise Refused(
            phrase("The import stopped part way ({why}). It is safe to try again.", why=cause(error))
        ) from None
