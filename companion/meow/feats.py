"""What the record book keeps of Fight Right Meow."""

from collections.abc import Iterable

from companion.meow import moves
from companion.meow.state import Fight
from companion.meow.turns import player_of
from companion.state import Step


def feats(steps: Iterable[Step[Fight]]) -> Iterable[tuple[int, str, int]]:
    for before, move, after in steps:
        if isinstance(move, moves.Strike) and after.battle:
            yield after.battle.attacker.seat, f"attacks_{move.kind}", 1
        if isinstance(move, moves.Augment | moves.AugmentMore):
            yield player_of(before, move), "augments", len(move.cards)
        if before.dying is not None and after.events:
            yield before.dying, "last_lives", 1
            yield before.dying, "last_lives_won", int(after.events[0].what == "saved")
        # An attack counts as one hit, however many of its kittens land.
        if after.decided and not after.decided.hits and after.events[0].what == "hit":
            yield after.decided.attacker.seat, f"hits_{after.decided.kind}", 1
