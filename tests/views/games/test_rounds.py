"""Entering a round of Rat-A-Tat Cat: late taps, typed numbers and two phones."""

import pytest

from tests.views.headless import Headless, Shared

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("watched")]


async def test_a_tap_that_arrives_after_its_round_has_closed_does_nothing(sit_down, library):
    screen = await sit_down("rat-a-tat-cat")
    await screen.tap("Score round 1", "1", "2")
    late = [key for label, key in screen.buttons() if label in ("3", "Who knocked?")]
    await screen.tap("3")
    for key in late:
        await screen.press(key)
    match = library.find("game")
    assert (len(late), len(match.moves), match.draft) == (2, 1, None)
    assert "As four cards" not in screen.text()
    await screen.tap("Score round 2", "4")
    assert "Ana: 4 | Bo: no score yet" in screen.text()


@pytest.mark.parametrize("going_on", [["Cy", "Ana"], ["Who knocked?", "Nobody"], ["As four cards"]])
async def test_a_typed_score_waits_for_enter(sit_down, library, going_on):
    screen = await sit_down("rat-a-tat-cat")
    await screen.tap("Score round 1")
    for digit in "12":
        screen.phone.panels.top.on_key(digit)
    await screen.tap(*going_on)
    assert library.find("game").draft is None and "Ana: 12…" in screen.text()
    await screen.keys("Enter")
    assert library.find("game").draft.hands == {0: 12}


@pytest.mark.parametrize(("tapped", "told"), [("6", True), ("20", False)])
async def test_a_hand_entered_on_another_phone_is_not_written_over_unasked(sit_down, library, tapped, told):
    host = await sit_down("rat-a-tat-cat", platform=Shared())
    guest = await Headless.open(sit_down.main, guest=True)
    await host.tap("Score round 1", "7")
    await guest.tap("I am Bo", "Enter my hand", "20")
    await host.tap(tapped)
    assert library.find("game").draft.hands == {0: 7, 1: 20}
    assert ("Another phone has just entered Bo's hand" in host.text()) == told
    assert "Round 1: Cy" in host.text()
    await host.tap("Bo", "21", "6")
    assert library.find("game").state.totals == (7, 21, 6)
