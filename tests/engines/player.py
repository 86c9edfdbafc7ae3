"""A player in Firefox or WebKit. Buttons are found by their spoken names, and pressed with the pointer."""

import time

from PIL import ImageColor, ImageGrab
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.driver import ENABLE_ACCESSIBILITY, IS_ANSWERED, PACE_SECONDS, SCREEN_TEXT

PATIENCE_SECONDS = 90
PATCH_PIXELS = 10_000
MIDDLE_OF = """(selector, name) => {
    const fits = (words) => words === name || [', ', ': ', '. '].some(mark => words.startsWith(name + mark));
    const found = [...document.querySelectorAll(selector)].find(node =>
        node.getAttribute('aria-disabled') !== 'true' && !node.closest('[hidden]')
        && fits((node.getAttribute('aria-label') || node.textContent).trim()));
    const box = found?.getBoundingClientRect();
    return box?.width ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;
}"""


class EnginePlayer:
    def __init__(self, name, driver, display, downloads):
        self.name, self.driver, self.display, self.downloads = name, driver, display, downloads

    def ask(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, condition, failure):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            assert time.monotonic() < deadline, (
                f"{failure} in: {self.text() or self.ask('() => document.body.innerText')}"
            )
            time.sleep(0.1)
        return result

    def open(self, url):
        # A refresh through WebDriver would go past Firefox's service worker.
        self.driver.get("about:blank")
        self.driver.get(url)
        self.until(lambda: self.ask("() => document.getElementById('splash')?.hidden"), "it never started")
        self.ask(ENABLE_ACCESSIBILITY)
        return self.sees("Settings")

    def text(self):
        return " ".join(self.ask(SCREEN_TEXT).split())

    def sees(self, *phrases):
        for phrase in phrases:
            self.until(lambda phrase=phrase: phrase in self.text(), f"never saw {phrase!r}")
        return self

    def sees_painted(self, *colours):
        """Names come from the accessibility tree, which works on a blank screen too, and runs ahead of it."""
        wanted = {ImageColor.getrgb(colour) for colour in colours}
        try:
            self.until(lambda: wanted <= self._patches(), f"never painted {colours}")
        except AssertionError as failure:
            failure.add_note(f"The screen shows {self._patches()}")
            raise
        return self

    def _patches(self):
        """From the display itself: WebKit's screenshot is a second painting, which reads WebGL back."""
        counts = ImageGrab.grab(xdisplay=self.display).convert("RGB").getcolors(1 << 24)
        return {colour for pixels, colour in counts if pixels > PATCH_PIXELS}

    def tap(self, *names):
        for name in names:
            before = self._press("[role=button], button", name)
            deadline = time.monotonic() + 5  # some taps, such as a download, change nothing
            while self.text() == before and time.monotonic() < deadline:
                time.sleep(0.05)
        return self

    def type(self, label, words):
        self._press("input", label)
        time.sleep(1)
        ActionChains(self.driver).send_keys(words).perform()
        return self

    def _press(self, selector, name):
        """Returns what the screen said just before."""
        self.until(lambda: self.ask(MIDDLE_OF, selector, name), f"never found {name!r}")
        self.until(lambda: self.ask(IS_ANSWERED), "the last tap was never answered")
        time.sleep(PACE_SECONDS)
        actions, before = ActionBuilder(self.driver, duration=0), self.text()
        actions.pointer_action.move_to_location(*self.ask(MIDDLE_OF, selector, name)).click()
        actions.perform()
        return before
