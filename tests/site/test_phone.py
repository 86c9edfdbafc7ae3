"""The `phone` fixture fails a test whose page hits an error."""

import pytest

from tests.browser.driver import Player
from tests.site.host import Host

SLIPS = """<!DOCTYPE html>
<script>throw new Error("in the page")</script>
<script>
    Promise.reject(new Error("in a promise"));
    new Worker(URL.createObjectURL(new Blob(["throw new Error('in a worker')"])));
    console.log("Traceback in Python");
</script>"""


def test_an_error_anywhere_is_held_against_the_test(phone, tmp_path):
    (tmp_path / "index.html").write_text(SLIPS)
    host = Host({"/": tmp_path})
    try:
        player = Player(phone.tab(host.url()))
        for place in ("the page", "a promise", "a worker", "Python"):
            player.until(lambda place=place: f"in {place}" in str(phone.complaints), f"missed one in {place}")
    finally:
        host.stop()
    with pytest.raises(AssertionError, match="in the page"):
        phone.finish()
    phone.complaints.clear()
