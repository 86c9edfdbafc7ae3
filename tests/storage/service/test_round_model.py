"""Hands, Undo, Redo, joins, leaves and pauses in any order, against a plain stack of snapshots."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from companion.game.moves import ComeBack, Join, Leave, Person
from companion.ratatat.intents import EnterHand
from companion.ratatat.moves import Clock
from storage.household.player import Player
from storage.library import Library
from storage.service.commands import Enter, Play, Redo, Start, Undo
from storage.service.game_service import GameService
from storage.service.sender import Sender
from tests.storage.shelf import MemoryDisk

pytestmark = pytest.mark.anyio
HOST = Sender("host")


@dataclass(frozen=True)
class Paper:
    """What the table would have written down, by name."""

    names: tuple = ("Ana", "Bo", "Cy")
    gone: frozenset = frozenset()
    rounds: tuple = ()
    hands: tuple = ()

    @property
    def present(self):
        return [name for name in self.names if name not in self.gone]

    def scored_if_whole(self):
        hands = dict(self.hands)
        if not hands.keys() >= set(self.present):
            return self
        return replace(self, rounds=(*self.rounds, {name: hands[name] for name in self.present}), hands=())


def on_paper(match):
    names = match.state.names
    rounds = (move.scores for move in match.moves if move.do == "round")
    return Paper(
        names,
        frozenset(names[seat] for seat in match.state.gone),
        tuple(
            {names[seat]: hand for seat, hand in enumerate(scores) if hand is not None} for scores in rounds
        ),
        tuple(sorted((names[seat], hand) for seat, hand in match.draft_so_far.hands.items())),
    )


def without_hands(history):
    """Once a hand completes a round, Undo takes back the round whole and none of its hands again."""
    bare = [replace(paper, hands=()) for paper in history]
    return [paper for paper, before in zip(bare, [None, *bare], strict=False) if paper != before]


@pytest.mark.parametrize("seed", range(12))
async def test_no_finished_round_ever_changes_unasked(seed):
    chance, disk = Random(seed), MemoryDisk()
    service = GameService(library := Library(disk))
    players = tuple(Player(id=name.lower(), name=name) for name in Paper().names)
    service.send(Start(game="g", kind="rat-a-tat-cat", players=players, options={"end": "time"}), HOST)
    history, undone, done = [Paper()], [], set()
    for step in range(150):
        if chance.random() < 0.1:  # the app is closed and opened
            await service.saved()
            service = GameService(library := Library(disk))
        match, paper = library.find("g"), history[-1]
        on, paused = {"game": "g", "revision": match.head.revision}, match.state.timer.paused

        def play(move, match=match, on=on, service=service):
            service.send(
                Play(**on, seat=match.game.player_of(match.state, move), moves=[move.written()]), HOST
            )

        what = chance.choices(
            ["hand", "undo", "redo", "join", "leave", "back", "clock"], [9, 5, 3, 1, 1, 1, 1]
        )[0]
        name, room = chance.choice(paper.present), len(paper.present) < 6
        if what == "undo" and len(history) > 1:
            service.send(Undo(**on), HOST)
            undone.append(history.pop())
        elif what == "redo" and undone:
            service.send(Redo(**on), HOST)
            history.append(undone.pop())
        elif what == "clock":
            play(Clock(running=paused))
            undone, paused = [], not paused
        elif what == "hand":
            seat, hand = (
                paper.names.index(name),
                chance.choice([n for n in range(37) if (name, n) not in paper.hands]),
            )
            intent = EnterHand(seat=seat, hand=hand, over=dict(paper.hands).get(name, ()))
            service.send(Enter(**on, seat=seat, intent=intent.written()), HOST)
            after = replace(
                paper, hands=tuple(sorted((dict(paper.hands) | {name: hand}).items()))
            ).scored_if_whole()
            history, undone = [*(history if after.hands else without_hands(history)), after], []
        elif what == "join" and room and len(paper.names) < 12:
            play(Join(name=f"Late {step}", person=Person(id=f"late{step}")))
            history, undone = [*history, replace(paper, names=(*paper.names, f"Late {step}"))], []
        elif what == "leave" and len(paper.present) > 2:
            play(Leave(seat=paper.names.index(name)))
            history, undone = [*history, replace(paper, gone=paper.gone | {name}).scored_if_whole()], []
        elif what == "back" and paper.gone and room:
            play(ComeBack(seat=paper.names.index(min(paper.gone))))
            history, undone = [*history, replace(paper, gone=paper.gone - {min(paper.gone)})], []
        else:
            continue
        done.add(what)
        assert (step, what, on_paper(match), match.state.timer.paused) == (step, what, history[-1], paused)
    await service.saved()
    assert {"hand", "undo", "redo"} <= done
