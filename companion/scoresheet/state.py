"""Where a game on the score sheet stands."""

from dataclasses import dataclass

from companion.rounds.table import RoundTable
from companion.scoresheet.moves import Add, SheetOptions


@dataclass(frozen=True, kw_only=True)
class Scores(RoundTable):
    options: SheetOptions
    latest: tuple[int | None, ...]  # what was last added for each seat
    given: tuple[int, ...]  # the part of each total that is no score, such as a head start
    founders: int  # how many were there from the start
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

    def behind(self, seat: int) -> int:
        """What takes someone who arrives to the highest total still in. One who comes back never gains."""
        highest = max((self.totals[other] for other in self.present if other != seat), default=0)
        points = highest - sum(self.totals[seat : seat + 1])
        return max(0, points) if seat in self.missed_while_gone else points

    def setting(self, seat: int, total: int) -> Add:
        """For a latecomer who has yet to score, it is their start that is set."""
        move = Add.read({"seat": seat, "points": total - self.totals[seat]})
        has_scored = seat in self.in_a_round or self.totals[seat] != self.given[seat]
        return move if seat < self.founders or has_scored else move.changed(on_joining=True)

    def best(self, points: list[int]) -> int:
        return min(points) if self.lowest_wins else max(points)
