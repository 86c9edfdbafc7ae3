"""Where a game of Rat-A-Tat Cat stands."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from companion.kit.seats import left_of
from companion.kit.sorted_bag import SortedBag
from companion.ratatat.moves import RatatatOptions
from companion.ratatat.showdown import Showdown
from companion.rounds.table import RoundTable

NO_GAPS: SortedBag[tuple[int, int]] = SortedBag(tuple)
NO_ROUND = Showdown({})


@dataclass(frozen=True)
class Timer:
    """The game's clock. It is worked out from the moves' times, so nothing has to keep running."""

    set_at: datetime | None = None  # None: when the game started
    paused: bool = False
    paused_at: datetime | None = None
    seconds_paused: float = 0
    rang: bool = False
    last_round_played: bool = False
    ended_at: datetime | None = None

    def stood_still(self, since: datetime | None, until: datetime | None) -> Self:
        """Add a pause. Its length is negative if it was ended on a phone whose clock is behind."""
        seconds = (until - since).total_seconds() if since and until else 0
        return replace(self, seconds_paused=self.seconds_paused + seconds)

    def played_on(self, at: datetime | None) -> Self:
        """Restart the clock, not counting the time for which the game was over."""
        return replace(self if self.paused else self.stood_still(self.ended_at, at), ended_at=None)

    def seconds_run(self, started: datetime | None, now: datetime) -> float:
        run = (self.paused_at or now) - (self.set_at or started or now)
        return run.total_seconds() - self.seconds_paused

    def seconds_left(self, minutes: int, started: datetime | None, now: datetime) -> float:
        return 0 if self.rang else max(0, minutes * 60 - max(0, self.seconds_run(started, now)))


@dataclass(frozen=True, kw_only=True)
class RatatatTable(RoundTable):
    options: RatatatOptions
    limit: int
    bust_after: tuple[int | None, ...]  # how many rounds had been played when they bust
    dealer: int
    gaps: SortedBag[tuple[int, int]] = NO_GAPS
    timer: Timer = Timer()
    raised_after: int | None = None  # how many rounds had been played when the limit last went up
    last_round: Showdown = NO_ROUND

    @property
    def missing(self) -> tuple[tuple[int, int], ...]:
        """The scores still to be given, as (round from 1, seat)."""
        return tuple(self.gaps)

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.present if self.bust_after[seat] is None]

    @property
    def timed(self) -> bool:
        return self.options.end == "time"

    @property
    def leader(self) -> int:
        return left_of(self.dealer, self.playing)

    @property
    def played_out(self) -> bool:
        """No further round counts. The game is over too, unless a score is still missing."""
        if super().played_out:
            return True
        if self.options.end == "rounds":
            return self.rounds >= self.limit
        return self.timed and self.timer.last_round_played

    @property
    def missed_a_round(self) -> list[int]:
        """Players who bust before the latest round. A higher limit alone doesn't bring them back."""
        return [seat for seat in self.present if self.bust_after[seat] not in (None, self.rounds)]

    @property
    def could_return(self) -> dict[int, int]:
        """Bust players whom the limit just raised would allow back, each with their new total."""
        if self.raised_after != self.rounds or self.played_out:
            return {}
        totals = {seat: self.total_on_return(seat) for seat in self.missed_a_round}
        return {seat: total for seat, total in totals.items() if not self.busts(total)}

    def busts(self, total: int) -> bool:
        return self.options.end == "bust" and total >= self.limit

    def total_on_return(self, seat: int) -> int:
        """The highest total still in, as for a latecomer, or the player's own if that is higher."""
        return max(self.totals[other] for other in (seat, *self.playing))

    def seconds_left(self, started: datetime | None, now: datetime) -> float:
        return self.timer.seconds_left(self.limit, started, now)
