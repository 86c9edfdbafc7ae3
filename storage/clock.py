"""The time that games and moves are stamped with."""

from datetime import UTC, date, datetime

EARLIEST, LATEST = datetime(1971, 1, 2, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)


def now() -> datetime:
    # A clock that has reset to 1970 must not stamp a game with a time that its record would refuse.
    return min(max(datetime.now(UTC), EARLIEST), LATEST)


def today() -> date:
    return now().astimezone().date()
