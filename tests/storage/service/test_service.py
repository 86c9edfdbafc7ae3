import asyncio
import errno
import random

import pytest

from companion.game import Refused, TooLate
from companion.game.moves import Author, Join
from companion.match.view import ReadOnlyMatch
from companion.ratatat.intents import EnterHand
from companion.riches.moves import Cheese, Next, Pay
from storage.household.player import Player
from storage.library import Library
from storage.service.commands import ChangeSettings, Enter, Play, SaveAgain, Undo, amendment
from storage.service.game_service import GameService
from storage.service.sender import Sender

pytestmark = pytest.mark.anyio
ANA, BO = Sender("a", author=Author("Ana")), Sender("b", guest=True, author=Author("Bo"))


def table(library, game="rats-to-riches", **options):
    players = [Player(id=name.lower(), name=name) for name in ("Ana", "Bo", "Cy")]
    match = library.create(game, players, options)
    library.household.set(current_game=match.id)
    library.save()
    return GameService(library), match


def drawn(match, move, revision=0, **more):
    """The command that a button for this move held at that revision."""
    seat = match.game.player_of(match.state, move)
    return Play(**{"game": match.id, "revision": revision, "seat": seat, "moves": [move.written()]} | more)


async def test_two_next_turns_on_one_state_happen_once_and_the_slower_hears_who_was_first(library):
    service, match = table(library)
    service.send(drawn(match, Next()), ANA)
    with pytest.raises(TooLate, match="Ana was first: Bo's turn"):
        service.send(drawn(match, Next()), BO)
    assert match.state.turn == 1
    service.send(drawn(match, Next(), match.head.revision), BO)
    assert [move.entered_by for move in match.moves] == ["Ana", "Bo"]


async def test_quick_taps_from_one_phone_all_count(library):
    service, match = table(library)
    for _ in range(3):
        service.send(drawn(match, Cheese(colours=["red"]), repeats=True), ANA)
    assert len({move.id for move in match.moves}) == 3


async def test_different_purchases_both_count_but_the_same_one_is_entered_once(library):
    service, match = table(library)
    service.send(drawn(match, Cheese(colours=["red"])), ANA)
    with pytest.raises(TooLate):
        service.send(drawn(match, Cheese(colours=["red"])), BO)
    service.send(drawn(match, Cheese(colours=["blue"])), BO)
    assert match.state.cheeses == 2


async def test_two_players_own_scores_both_count(library):
    service, match = table(library, "rat-a-tat-cat")
    for seat, sender in enumerate((ANA, BO)):
        hand = EnterHand(seat=seat, hand=5 + seat)
        service.send(Enter(game=match.id, revision=0, seat=seat, intent=hand.written()), sender)
    assert Library(library.disk).find(match.id).draft.hands == {0: 5, 1: 6}


async def test_undo_never_takes_back_a_move_that_its_phone_had_not_shown(library):
    service, match = table(library)
    service.send(drawn(match, Cheese(colours=["red"])), ANA)
    with pytest.raises(TooLate):
        service.send(Undo(game=match.id, revision=0), BO)
    assert len(match.moves) == 1


async def test_a_move_from_another_process_is_kept_and_stops_a_stale_tap(library):
    service, match = table(library)
    Library(library.disk).change(match.id, lambda theirs: theirs.play(Next()))
    with pytest.raises(TooLate, match="Another screen"):
        service.send(drawn(match, Next()), ANA)
    assert library.find(match.id).state.turn == 1


async def test_guests_reach_the_shared_game_only(library):
    _, private = table(library)
    service, shared = table(library)
    assert service.look(private.id, BO) is None
    assert service.look(shared.id, BO) == ReadOnlyMatch(shared)
    for attempt in (
        lambda: service.send(drawn(private, Next()), BO),
        lambda: service.send(Undo(game=private.id, revision=0), BO),
        lambda: service.send(amendment(private, [Next()], 0), BO),
        lambda: service.send(drawn(shared, Join(name="Dee")), BO),
        lambda: service.library(BO),
        lambda: service.send(ChangeSettings(settings={"sound": False}), BO),
    ):
        with pytest.raises(Refused, match=r"host|shared"):
            attempt()
    assert (private.moves, shared.moves, library.household.settings.sound) == ([], [], True)


async def test_screens_hear_of_a_move_only_once_it_is_flushed(library, monkeypatch):
    service, match = table(library)
    flushed, heard = asyncio.Event(), []
    monkeypatch.setattr(library.disk, "flush", flushed.wait)
    service.listeners.add(type("Screen", (), {"follow": lambda self, changes: heard.extend(changes)})())
    service.send(drawn(match, Next()), ANA)
    await asyncio.sleep(0.01)
    assert heard == []
    flushed.set()
    await service.saved()
    assert [change.revision for change in heard] == [1]


async def test_play_goes_on_when_the_disk_is_full_and_is_saved_when_there_is_room(library, monkeypatch):
    def full(name, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    service, match = table(library)
    with monkeypatch.context() as patch:
        patch.setattr(library.disk, "write", full)
        service.send(drawn(match, Next()), ANA)
        service.send(drawn(match, Next(), 1), ANA)
        await service.saved()
        assert service.not_saved == "No space left on device"
        assert Library(library.disk).find(match.id).moves == []
    service.send(SaveAgain(), ANA)
    await service.saved()
    assert service.not_saved is None
    assert len(Library(library.disk).find(match.id).moves) == 2


@pytest.mark.slow
async def test_eight_phones_making_a_thousand_moves_end_in_one_state(library):
    service, match = table(library, target=1_000_000)
    accepted, refused = [], []

    class Client:
        def __init__(self, number):
            self.sender = Sender(str(number), guest=number > 0, author=Author(f"Phone {number}"))
            self.chance = random.Random(number)
            self.heard = []

        def follow(self, changes):
            self.heard += [change.revision for change in changes]

        async def play(self):
            while len(accepted) < 1000:
                seen = self.heard[-1] if self.heard else 0
                for _ in range(self.chance.randrange(8)):  # the tap is on its way while others land
                    await asyncio.sleep(0)
                tag = f"{self.sender.phone}-{len(accepted)}"
                move = Next(tag=tag) if self.chance.random() < 0.3 else Pay(to=0, amount=1, note=tag, tag=tag)
                try:
                    service.send(drawn(match, move, seen), self.sender)
                    accepted.append(tag)
                except TooLate:
                    refused.append(tag)
                    await asyncio.sleep(0)

    clients = [Client(number) for number in range(8)]
    service.listeners.update(clients)
    await asyncio.gather(*(client.play() for client in clients))
    await service.saved()
    stored = Library(library.disk).find(match.id)
    assert refused, "no tap ever clashed, so nothing was tested"
    assert [move.tag for move in stored.moves] == accepted
    assert stored.state == match.state
    assert all(client.heard == list(range(1, len(accepted) + 1)) for client in clients)
