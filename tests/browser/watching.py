"""What a player in any browser sees and waits for. A wait fails if its condition never comes."""

import time
from contextlib import contextmanager
from pathlib import Path

from views.shell.taps.guard import DOUBLE_TAP_SECONDS, REACTION_SECONDS

SCREEN_TEXT = """() => [...document.querySelectorAll('flt-semantics, h1, h2, input, #banner, #waiting p')]
    .filter(node => !node.closest('[hidden]'))
    .map(node => [
        node.getAttribute('aria-label'),
        ...[...node.childNodes].filter(child => child.nodeType == 3 || child.tagName == 'SPAN')
            .map(child => child.textContent),
        node.matches('[aria-checked=true], [aria-current=true], [aria-selected=true]') ? '(on)' : '',
    ].filter(Boolean).join(' ')).join('\\n')"""
# On a phone, Flutter takes only a click on its very middle for a screen reader's.
ENABLE_ACCESSIBILITY = """() => {
    const button = document.querySelector('flt-semantics-placeholder'), box = button.getBoundingClientRect();
    const middle = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
    button.dispatchEvent(new MouseEvent('click', {bubbles: true, ...middle}));
}"""
INSTALL_PROBE = f"""() => {{
    if (window.probe) return;
    const screenText = {SCREEN_TEXT};
    {Path(__file__).with_name("probe.js").read_text(encoding="utf-8")}
}}"""
PAST_A_DOUBLE_TAP = DOUBLE_TAP_SECONDS + 0.05


class Watcher:
    patience = 30  # seconds

    def ask(self, function, *arguments):
        """What this JavaScript function gives in the page."""
        raise NotImplementedError

    def _sleep(self, seconds):
        raise NotImplementedError

    def until(self, condition, failure):
        deadline = time.monotonic() + self.patience
        while not (result := condition()):
            assert time.monotonic() < deadline, (
                f"{failure} in: {self.text() or self.ask('() => document.body.innerText')}"
            )
            self._sleep(0.04)
        return result

    def text(self):
        return " ".join(self.ask(SCREEN_TEXT).split())

    def sees(self, *phrases):
        for phrase in phrases:
            self.until(lambda phrase=phrase: phrase in self.text(), f"never saw {phrase!r}")
        return self

    def does_not_see(self, *phrases):
        """Not now, and not for a moment since the player's last action began."""
        self.answered()
        for phrase in phrases:
            shown = self._probe("showedLately", phrase)
            assert shown is None, f"saw {phrase!r} in: {shown}"
        return self

    def no_longer_sees(self, phrase):
        """It has been shown, and goes."""
        self.until(lambda: self._probe("showedEver", phrase), f"never saw {phrase!r}")
        self.until(lambda: phrase not in self.text(), f"still sees {phrase!r}")
        return self

    def answered(self):
        """Every tap so far has its drawing on the screen."""
        return self._await("isAnswered", None, "the last tap was never answered")

    def at_rest(self):
        """Answered, and no longer moving. An iPhone's text cursor never stops."""
        return self._await("isAtRest", None, "the screen never came to rest")

    def has_had_time_to_react(self):
        """After another phone's move, the guard puts a quicker finger down to the screen before."""
        return self._await("hasShownFor", REACTION_SECONDS * 1000, "the screen kept changing")

    def wait_for_stragglers(self, seconds):
        """Before a check that something does not happen, which no condition can wait for."""
        self._sleep(seconds)
        return self

    def wait_out_a_double_tap(self):
        """Before a tap that keeps its real time."""
        self._sleep(PAST_A_DOUBLE_TAP)
        return self

    def begin(self, deliberate=False):
        """An action is about to be made. If `deliberate`, its stamp says that it came well after the last."""
        return self._probe("begin", deliberate)

    def _take_aim(self):
        before = self.answered().begin(deliberate=True)
        if before["drawing"] is None:  # with no stamps, the guard goes by the time of arrival
            self.wait_out_a_double_tap()
        return before

    @contextmanager
    def _tapping(self, name):
        """Around a deliberate tap. It ends when the drawing that answers the tap is on the screen."""
        before = self._take_aim()
        yield
        if before["drawing"] is None:
            self._await("hasMovedOn", before, f"nothing changed after {name!r}")
        else:
            self._await("hasSent", before["sent"] + 1, f"the tap on {name!r} was never sent or answered")

    @contextmanager
    def _changing(self, failure):
        """Around anything else that must bring a new drawing with other words."""
        before = self.answered().begin()
        yield
        self._await("hasMovedOn", before, failure)

    def _clear_of_the_last_touch(self):
        """The page itself goes by real time where a finger and a text field meet."""
        return self._await("wasLastTouched", PAST_A_DOUBLE_TAP * 1000, "the last tap was never answered")

    def _await(self, question, argument, failure):
        self.until(lambda: self._probe(question, argument), failure)
        return self

    def _probe(self, question, argument):
        return self.ask(f"argument => probe.{question}(argument)", argument)
