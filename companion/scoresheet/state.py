"""Where a game on the score sheet stands."""

from dataclasses import dataclass

from companion.rounds import RoundTable
from companion.scoresheet.moves import SheetOptions


@dataclass(frozen=True, kw_only=True)
class Scores(RoundTable):
    options: SheetOptions
    latest: tuple[int | None, ...]  # what was last added for each seat
    dealer: int | None = None  # nobody is marked until the deal is handed to someone
    named: frozenset[int] = frozenset()  # the winners, if the table has said who they are
    in_a_round: frozenset[int] = frozenset()  # who has played one
    sat_out: frozenset[int] = frozenset()  # who didn't play the latest
    missed_while_gone: frozenset[int] = frozenset()

    @property
    def counted(self) -> bool:
        """Whether any score was kept. A slip on a tile that was taken off again is none."""
        return bool(self.in_a_round) or self.totals != self.given

    @property
    def has_play(self) -> bool:
        return self.counted or bool(self.named)

    @property
    def unscored(self) -> frozenset[int]:
        """Where only plus and minus were used, an untouched total is a score like any other."""
        others = (seat for seat in range(len(self.names)) if self.in_a_round and seat not in self.in_a_round)
        return frozenset(seat for seat in others if self.totals[seat] == self.given[seat])

    @property
    def has_goal(self) -> bool:
        return self.options.target is not None or self.options.rounds is not None

    @property
    def lowest_wins(self) -> bool:
        return self.options.wins == "lowest"

    @property
    def at_the_target(self) -> list[int]:
        target = self.options.target
        return [] if target is None else [seat for seat in self.present if self.totals[seat] >= target]

    @property
    def out_of_rounds(self) -> bool:
        return self.options.rounds is not None and self.rounds >= self.options.rounds

    @property
    def played_out(self) -> bool:
        return super().played_out or self.out_of_rounds or (self.played and bool(self.at_the_target))

    def best(self, points: list[int]) -> int:
        return min(points) if self.lowest_wins else max(points)
