"""What the record book keeps of Rat-A-Tat Cat."""

from collections.abc import Iterable

from companion.game.feats import Feats, Prize
from companion.game.state import Step
from companion.game.telling import in_points
from companion.ratatat.moves import Round
from companion.ratatat.state import RatatatTable
from companion.words import phrase, plural

PRIZES = (
    Prize(
        "lowest_hand",
        "card-low",
        phrase("Lowest hand"),
        phrase("Own best hand"),
        in_points,
        everyone_has_one=True,
    ),
    Prize(
        "knocks_won",
        "knock",
        phrase("Surest knock"),
        phrase("A good knock"),
        lambda n: plural("{n} knock paid off", "{n} knocks paid off", n),
    ),
)


def feats(steps: Iterable[Step[RatatatTable]]) -> Iterable[tuple[int, str, int]]:
    last = None
    for _, _, last in steps:
        if not last.scored:
            continue
        shown = last.last_round
        for seat, hand in shown.hands.items():
            yield from ((seat, "hands", 1), (seat, "hand_points", hand), (seat, "lowest_hand", hand))
        if shown.knocker is not None:
            yield shown.knocker, "knocks", 1
            yield shown.knocker, "knocks_won", int(shown.paid_off)
    for seat, after in enumerate(last.bust_after if last else ()):
        yield seat, "busts", int(after is not None)


def scored_every_round(steps: Iterable[Step[RatatatTable]], state: RatatatTable) -> set[int]:
    seats = set(range(len(state.names)) if state.rounds else ())
    for before, move, after in steps:
        if isinstance(move, Round) and after.scored:
            seats &= {seat for seat in before.playing if move.scores[seat] is not None}
    return seats


FEATS = Feats(feats, PRIZES, scored_every_round)
