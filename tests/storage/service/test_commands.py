"""Commands are data: they travel as JSON, name what they were drawn on, and count once."""

import ast
from pathlib import Path
from typing import get_args

import pytest

from companion.game import Refused, TooLate
from companion.game.moves import Author, Join, Person
from companion.meow.intents import ThrowToStart
from companion.reading import Malformed
from companion.riches.moves import Cheese, Next, Pay
from storage.household.player import Player
from storage.library import Library
from storage.service import commands
from storage.service.commands import read_command, write_command
from storage.service.game_service import GameService
from storage.service.sender import Sender
from tests.storage.shelf import as_json, record

pytestmark = pytest.mark.anyio
HOST, GUEST = Sender("host"), Sender("guest", guest=True, author=Author(role="guest"))
ANA, BO, CY = (Player(id=name.lower(), name=name) for name in ("Ana", "Bo", "Cy"))
START = commands.Start(game="g", kind="rats-to-riches", players=(ANA, BO), options={"target": 50})
JOIN = Join(name="Cy", person=Person(id="cy", colour=3))
UTF_16 = as_json(record((1, 2), id="old")).decode().encode("utf-16")


def play(revision, seat, move, **more):
    return commands.Play(game="g", revision=revision, seat=seat, moves=[move.written()], **more)


AN_EVENING = [
    START,
    play(0, 0, Cheese(colours=["red"]), repeats=True),
    play(1, None, Pay.read({"from": 0, "to": None, "amount": 2})),
    play(2, None, JOIN),
    commands.Undo(game="g", revision=3),
    commands.Redo(game="g", revision=4),
    commands.Amend(game="g", revision=5, moves=[0, Next().written(), 1, 2]),
    commands.Mark(game="g", revision=6, how="aside"),
    commands.Rematch(game="g", revision=7, new_game="again"),
    commands.Start(game="fight", kind="fight-right-meow", players=(ANA, BO), options={}),
    commands.Enter(game="fight", revision=0, seat=1, intent=ThrowToStart(seats=(1,), face=4).written()),
    commands.EditPlayer(player=BO.changed(name="Bobby")),
    commands.MergePlayers(double="cy", into="ana"),
    commands.ChangeSettings(settings={"theme": "dark"}),
    commands.Import(files=[("old.json", UTF_16)]),
    commands.Annotate(game="g", revision=7, note="At the lake", day="2026-01-02"),
    commands.HidePlayer(person="bo"),
    commands.SortNamesakes(different=[("ana", "bo")]),
    commands.Import(files=[(f"{last}.json", as_json(record((1, last), id="forked"))) for last in (2, 3)]),
    commands.ChooseVersion(game="forked", revision=1, other="forked-copy1", other_revision=0),
    commands.Reconsider(game="forked-copy1"),
    commands.DismissProblem(problem="None that we have"),
    commands.SaveAgain(),
]


@pytest.fixture
async def service(library):
    started = GameService(library)
    started.send(START, HOST)
    yield started
    await started.saved()


async def test_an_evening_is_played_by_every_kind_of_command_sent_as_json(library):
    assert {type(command) for command in AN_EVENING} == set(get_args(commands.AnyCommand))
    service = GameService(library)
    for command in AN_EVENING:
        arrived = read_command(write_command(command))
        assert arrived == command
        service.send(arrived, HOST)
        await service.saved()
    saved = Library(library.disk)
    assert [saved.find("g").tell(index) for index in range(4)] == [
        "Ana bought red cheese",
        "Bobby's turn, with 2 income",
        "Ana paid 2 to the Slush Fund",
        "Ana (2) joined the game",
    ]
    assert (saved.find("g").head.status, len(saved.find("again").seats)) == ("aside", 3)
    assert (saved.find("fight").tell(0), saved.find("old").state.totals) == ("Bobby rolled 4", (1, 2))
    assert (saved.household.settings.theme, saved.household.people.players["cy"].colour) == ("dark", 3)
    assert (saved.find("g").head.note, saved.household.people.history.apart) == (
        "At the lake",
        {("ana", "bo")},
    )
    assert [one.id for one in saved.summaries() if one.needs_choice] == ["forked-copy1"]


@pytest.mark.parametrize("command", AN_EVENING[3:], ids=lambda command: command.do)
async def test_a_guest_may_only_play_and_save(service, command):
    allowed = isinstance(command, commands.Undo | commands.Redo | commands.Amend | commands.SaveAgain)
    try:
        service.send(command.model_copy(update={"revision": 0}), GUEST)
        refusal = ""
    except Refused as error:
        refusal = str(error)
    assert ("host" in refusal or "shared" in refusal) != allowed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "JSON"),
        ('{"do": "cheat"}', "cheat"),
        ('{"do": "undo", "game": "g"}', "revision' is missing"),
        ('{"do": "undo", "game": "../g", "revision": 0}', "game: it should match the pattern"),
        ('{"do": "undo", "game": "g", "revision": 0, "guest": false}', "guest"),
    ],
)
def test_what_is_no_command_is_refused_with_its_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        read_command(text)


async def test_the_same_command_twice_counts_once_unless_it_repeats(service, library):
    for command in (play(0, 0, Next()), play(1, 1, Cheese(colours=["red"]), repeats=True), START):
        service.send(command, HOST)
        service.send(command, HOST)
    assert [move.do for move in library.find("g").moves] == ["next", "cheese", "cheese"]
    assert (library.find("g").head.revision, len(library.summaries())) == (3, 1)


async def test_a_purchase_is_never_charged_to_another_seat_than_it_names(service, library):
    service.send(play(0, 0, Next()), HOST)
    for revision in (0, 1):
        with pytest.raises(TooLate, match="wasn't counted"):
            service.send(play(revision, 0, Cheese(colours=["red"]), repeats=True), HOST)
    assert len(library.find("g").moves) == 1


async def test_a_correction_never_drops_a_move_that_it_was_drawn_without(service, library):
    service.send(play(0, 0, Cheese(colours=["red"])), HOST)
    with pytest.raises(TooLate):
        service.send(commands.Amend(game="g", revision=0, moves=[]), HOST)
    with pytest.raises(Refused, match="no longer in the game"):
        service.send(commands.Amend(game="g", revision=1, moves=[0, 1]), HOST)
    assert len(library.find("g").moves) == 1


async def test_a_move_is_signed_by_its_sender_whatever_it_claims(service, library):
    service.send(play(0, 0, Next(entered_by="Ana")), GUEST)
    assert library.find("g").moves[0].author == Author(role="guest")


def test_no_screen_reaches_through_another_objects_private_parts():
    """What keeps a screen from walking round the holder's guest check, to the service or the library."""
    views = Path(__file__).parents[3] / "views"
    reaches = [
        f"{path.name}: {ast.unparse(node)}"
        for path in views.rglob("*.py")
        if not {"flet_client", "site"} & set(path.relative_to(views).parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self"
        if node.attr.startswith("_") and not node.attr.endswith("__") and node.attr != "_replace"
    ]
    assert reaches == []
