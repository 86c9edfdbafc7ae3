"""What the host's commands do to the library: whole games, players, settings and imports."""

from collections.abc import Sequence
from typing import Any

from companion.intents import Plan
from companion.lineup import rematch_of
from companion.log import rules_told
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


def take_up(library: Library, match: Match[Any]) -> None:
    """The host's move in a game resumes it, though it takes the guests from no game that they are playing."""
    if match.head.status == "aside":
        match.note(status="playing")
    current = library.household.settings.current_game
    if current != match.id and not match.over:
        other = library.find(current) if current else None
        if other is None or other.over:
            library.household.set(current_game=match.id)


def welcome_latecomers(household: Household, match: Match[Any]) -> None:
    latecomers = match.seats[len(match.head.players) :]
    household.welcome(Player.of(name, person) for name, person in latecomers if person)


def keep_house(library: Library, command: Command) -> str:
    """Returns what there is to tell the sender, if anything."""
    household = library.household
    match command:
        case Start():
            _start(library, command)
        case Rematch():
            return _rematch(library, command)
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
    effect = follow(match, Plan(moves), sender, None)
    match.note(**fields)
    return effect


def _start(library: Library, command: Start) -> Match[Any]:
    if match := library.find(command.game):
        return match
    match = library.create(command.kind, command.players, command.options, command.game)
    library.household.set(
        current_game=match.id,
        last_group=[*(player.id for player in command.players), *command.sitting_out],
        last_options=library.household.settings.last_options | {match.head.game: match.options.written()},
    )
    return match


def _rematch(library: Library, command: Rematch) -> str:
    match = library.find(command.game)
    if match is None:
        raise NoSuchGame(NOT_FOUND)
    everyone, lineup = players_in(library.household, match), rematch_of(match)
    seated, group = {player.id for player in everyone}, library.household.settings.last_group
    same_group = seated >= set(group[: len(match.head.players)])
    again = _start(
        library,
        Start(
            game=command.new_game,
            kind=match.head.game,
            players=tuple(everyone[seat] for seat in lineup.seats),
            options=lineup.options,
            sitting_out=tuple(person for person in group if same_group and person not in seated),
        ),
    )
    rules = rules_told(again.game.rules_in_words(again.state), sorted(lineup.changed))
    return phrase("In this game: {rules}", rules=rules) if rules else ""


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
