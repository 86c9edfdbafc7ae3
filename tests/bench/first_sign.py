"""How soon a touch shows, before Python has heard of it."""

import random
import statistics
import time

from tests.bench.stage import start_warm
from tests.bench.tables import IN_THE_GAME, RICHES, spots_in, table

TOUCHES = 240  # most of each time is the wait for a frame, which takes many to average out
PLAIN_BUTTON = '<button style="position: fixed; left: {}px; top: {}px; translate: -50% -50%">Tap</button>'
# From the touch's own time to the end of the next frame, which must show the sign.
STOPWATCH = """sign => addEventListener('pointerdown', down => requestAnimationFrame(() => {
    const shows = Boolean(document.querySelector(sign)), {port1, port2} = new MessageChannel();
    port1.onmessage = () => { window.signed = shows && performance.now() - down.timeStamp; };
    port2.postMessage(null);
}), true)"""


def timed_touch(page, spot, chance):
    time.sleep(0.05 + chance.random() / 60)  # at any point between two frames
    page.mouse.move(*spot)
    page.mouse.down()
    time.sleep(0.08)
    page.mouse.up()
    time.sleep(0.2)
    milliseconds = page.evaluate("signed")
    assert milliseconds, "the next frame didn't show the touch"
    return milliseconds


def first_sign(stage, mode):
    data, chance = table(stage, RICHES), random.Random(0)
    spots = spots_in(stage, data, "Next turn", "Undo")
    with stage.running(mode, data) as (ours, url), stage.profile() as context:
        start_warm(ours, url + IN_THE_GAME, mode)
        ours.evaluate(STOPWATCH, "#touch:not([hidden])")
        plain = context.pages[0]
        plain.set_content("".join(PLAIN_BUTTON.format(*spot) for spot in spots))
        plain.evaluate(STOPWATCH, "button:active")
        times = [[timed_touch(page, spots[n % 2], chance) for page in (ours, plain)] for n in range(TOUCHES)]
    yield "against a plain HTML button", *map(statistics.mean, zip(*times, strict=True)), "ms", 1.2
