import asyncio
import errno
import random
from dataclasses import replace

import pytest

from companion.game import Refused
from companion.moves import Join
from companion.ratatat.draft import Draft
from companion.riches.moves import Cheese, Next, Pay
from storage.household import Player
from storage.library import Library
from views.live import Live, Origin, TooLate
from views.surroundings import Surroundings

pytestmark = pytest.mark.anyio
ANA, BO = Origin("a", name="Ana"), Origin("b", name="Bo", guest=True)


def table(library, game="rats-to-riches", **options):
    players = [Player(id=name.lower(), name=name) for name in ("Ana", "Bo", "Cy")]
    match = library.create(game, players, options)
    library.household.set(current_game=match.id)
    library.save()
    return Live(library, Surroundings()), match


async def test_two_next_turns_on_one_state_happen_once_and_the_slower_hears_who_was_first(library):
    live, match = table(library)
    live.play(match.id, ANA, Next())
    with pytest.raises(TooLate, match="Ana was first: Bo's turn"):
        live.play(match.id, BO, Next())
    assert match.state.turn == 1
    live.play(match.id, replace(BO, seen=match.head.revision), Next())
    assert [move.entered_by for move in match.moves] == ["Ana", "Bo"]


async def test_quick_taps_from_one_phone_all_count(library):
    live, match = table(library)
    for _ in range(3):
        live.play(match.id, ANA, Next())
    assert len({move.id for move in match.moves}) == 3


async def test_different_purchases_both_count_but_the_same_one_is_entered_once(library):
    live, match = table(library)
    live.play(match.id, ANA, Cheese(colours=["red"]))
    with pytest.raises(TooLate):
        live.play(match.id, BO, Cheese(colours=["red"]))
    live.play(match.id, BO, Cheese(colours=["blue"]))
    assert match.state.cheeses == 2


async def test_two_players_own_scores_both_count(library):
    live, match = table(library, "rat-a-tat-cat")
    for seat, origin in enumerate((ANA, BO)):
        live.enter(
            match.id, origin, lambda game, seat=seat: ((), (game.draft or Draft()).with_hand(seat, 5 + seat))
        )
    assert Library(library.disk).find(match.id).draft.hands == {0: 5, 1: 6}


async def test_undo_never_takes_back_a_move_that_its_phone_had_not_shown(library):
    live, match = table(library)
    live.play(match.id, ANA, Cheese(colours=["red"]))
    with pytest.raises(TooLate):
        live.undo(match.id, BO)
    assert len(match.moves) == 1


async def test_a_move_from_another_process_is_kept_and_stops_a_stale_tap(library):
    live, match = table(library)
    Library(library.disk).change(match.id, lambda theirs: theirs.play(Next()))
    with pytest.raises(TooLate, match="Another screen"):
        live.play(match.id, ANA, Next())
    assert library.find(match.id).state.turn == 1


async def test_guests_reach_the_shared_game_only(library):
    _, private = table(library)
    live, shared = table(library)
    assert live.look(private.id, BO) is None
    assert live.look(shared.id, BO) is shared
    for attempt in (
        lambda: live.play(private.id, BO, Next()),
        lambda: live.undo(private.id, BO),
        lambda: live.amend(private.id, BO, [Next()]),
        lambda: live.play(shared.id, BO, Join(name="Dee")),
        lambda: live.as_host(BO),
        lambda: live.manage(BO, lambda library: library.household.set(sound=False)),
    ):
        with pytest.raises(Refused, match=r"host|shared"):
            attempt()
    assert (private.moves, shared.moves, library.household.settings.sound) == ([], [], True)


async def test_screens_hear_of_a_move_only_once_it_is_flushed(library, monkeypatch):
    live, match = table(library)
    flushed, heard = asyncio.Event(), []
    monkeypatch.setattr(library.disk, "flush", flushed.wait)
    live.listeners.add(type("Screen", (), {"follow": lambda self, changes: heard.extend(changes)})())
    live.play(match.id, ANA, Next())
    await asyncio.sleep(0.01)
    assert heard == []
    flushed.set()
    await live.saved()
    assert [change.revision for change in heard] == [1]


async def test_play_goes_on_when_the_disk_is_full_and_is_saved_when_there_is_room(library, monkeypatch):
    def full(name, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    live, match = table(library)
    with monkeypatch.context() as patch:
        patch.setattr(library.disk, "write", full)
        live.play(match.id, ANA, Next())
        live.play(match.id, ANA, Next())
        await live.saved()
        assert live.not_saved == "No space left on device"
        assert Library(library.disk).find(match.id).moves == []
    live.save()
    await live.saved()
    assert live.not_saved is None
    assert len(Library(library.disk).find(match.id).moves) == 2


async def test_eight_phones_making_a_thousand_moves_end_in_one_state(library):
    live, match = table(library, target=1_000_000)
    accepted, refused = [], []

    class Client:
        def __init__(self, number):
            self.origin = Origin(str(number), guest=number > 0, name=f"Phone {number}")
            self.chance = random.Random(number)
            self.heard = []

        def follow(self, changes):
            self.heard += [change.revision for change in changes]

        async def play(self):
            while len(accepted) < 1000:
                origin = replace(self.origin, seen=self.heard[-1] if self.heard else 0)
                for _ in range(self.chance.randrange(8)):  # the tap is on its way while others land
                    await asyncio.sleep(0)
                tag = f"{origin.phone}-{len(accepted)}"
                move = Next(tag=tag) if self.chance.random() < 0.3 else Pay(to=0, amount=1, note=tag, tag=tag)
                try:
                    live.play(match.id, origin, move)
                    accepted.append(tag)
                except TooLate:
                    refused.append(tag)
                    await asyncio.sleep(0)

    clients = [Client(number) for number in range(8)]
    live.listeners.update(clients)
    await asyncio.gather(*(client.play() for client in clients))
    await live.saved()
    stored = Library(library.disk).find(match.id)
    assert refused, "no tap ever clashed, so nothing was tested"
    assert [move.tag for move in stored.moves] == accepted
    assert stored.state == match.state
    assert all(client.heard == list(range(1, len(accepted) + 1)) for client in clients)
