import pytest

from companion.game.moves import EndEarly
from companion.reading import Malformed


def test_a_time_that_could_not_be_read_back_from_utc_is_refused():
    with pytest.raises(Malformed, match="between the years"):
        EndEarly.read({"at": "1971-01-01T00:00+05:00"})
    assert EndEarly.read({"at": "1971-01-01T05:00+05:00"}).written()["at"] == "1971-01-01T00:00:00Z"
