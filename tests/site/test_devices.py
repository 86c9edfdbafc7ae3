"""The site on an iPhone, on Android and on a phone short of memory, against stand-ins."""

import pytest

from tests.browser.stand_ins import IPHONE
from tests.site.games import READY, play, saved_moves
from tests.site.phone import PUBLIC_NAME, scanned, snapshot_state

OFFER_TO_INSTALL = """() => {
    const offer = new Event('beforeinstallprompt', {cancelable: true});
    offer.prompt = async () => { window.prompted = navigator.userActivation.isActive; };
    dispatchEvent(offer);
}"""
# Safari closes a sleeping page's connections without a word, and the next use of each fails.
DROP_CONNECTIONS = """() => {
    const real = IDBDatabase.prototype.transaction;
    let failures = 2;
    IDBDatabase.prototype.transaction = function (...parameters) {
        if (failures-- > 0) throw new DOMException('Connection to the server lost', 'UnknownError');
        return real.apply(this, parameters);
    };
}"""


def python_workers(page):
    return [worker for worker in page.workers if worker.url.endswith("-worker.js")]


def test_android_is_offered_the_browsers_prompt_and_a_friend_the_address(phone, host):
    address = host.url().replace("127.0.0.1", PUBLIC_NAME)
    player = phone.open(address).sees("Tell a friend")
    player.page.set_viewport_size({"width": 360, "height": 1000})
    player.does_not_see("Install")
    player.page.evaluate(OFFER_TO_INSTALL)
    player.sees("Install").touch("Install")
    assert player.page.wait_for_function("window.prompted")
    assert scanned(player.no_longer_sees("Install").tap("Tell a friend")) == address


def test_an_ipad_is_shown_how_to_install_and_its_python_knows_it_for_one(phone, host):
    phone.start().add_init_script(IPHONE)
    player = phone.open(host.url()).sees("seven days", "Add to Home Screen")
    player.until(lambda: len(python_workers(player.page)) >= 2, "no snapshot was begun")
    workers = python_workers(player.page)
    player.until(
        lambda: [worker.evaluate("navigator.maxTouchPoints") for worker in workers] == [5, 5],
        "no touch points",
    )
    assert "may clear your games" not in player.text() and "Tell a friend" not in player.text()
    player.page.add_init_script("navigator.standalone = true")
    assert "seven days" not in player.reload().sees(READY).text()


def test_a_dropped_database_connection_is_no_alarm(phone, host):
    player = play(phone.open(host.url()), "rats-to-riches")
    python_workers(player.page)[0].evaluate(DROP_CONNECTIONS)
    player.tap("Next turn").sees("Round 2, Nibbles").does_not_see("Not saved")
    assert saved_moves(player.reload()) == {"rats-to-riches": ["next"] * 3}


def wait_until_the_snapshot_is_begun(player):
    begun = "caches.match(new URL('snapshot', location)).then(found => found?.headers.has('Begun'))"
    player.until(lambda: player.page.evaluate(begun), "no snapshot was begun")


@pytest.mark.parametrize("ending", ["killed", "left"])
def test_a_snapshot_is_tried_again_only_if_it_didnt_kill_the_phone(phone, host, ending):
    player = phone.open(host.url())
    wait_until_the_snapshot_is_begun(player)
    if ending == "killed":
        player.page.wait_for_timeout(500)  # for the disk to have the mark, which no page can tell
        phone.kill()
        assert snapshot_state(phone.open(host.url()).page) == "none"
    else:
        assert snapshot_state(player.reload().page) == "kept"
