// What a test's player knows of a page from inside: what it has shown, and whether it has answered and come to rest.

// Far longer than a test, so that a reloaded page's clock can't land just after its last tap.
const LATER_SECONDS = 3600;
const LOOKED_SECONDS = 1;
const REST_MS = 150;
const FRAMES_A_TRY = 30;

const nextFrame = window.requestAnimationFrame.bind(window);
const frame = () => new Promise((resolve) => nextFrame(() => setTimeout(resolve)));

let ahead = 0;
let isDeliberate = false;
let drewAt = performance.now();
let liftedAt = Number.NEGATIVE_INFINITY;
const everShown = new Set();
let latelyShown = new Set();

// The stamps of assets/web/touches.js pass through here. A deliberate tap's says that the player took their time.
// Under Firefox's WebDriver, a bare `JSON` is not the page's.
const stringify = window.JSON.stringify;
window.JSON.stringify = (value, ...rest) => {
  if (!value?.painted) return stringify(value, ...rest);
  const looked = isDeliberate ? LOOKED_SECONDS : 0;
  if (isDeliberate) ahead += LATER_SECONDS;
  isDeliberate = false;
  const painted = value.painted.map(([number, ago]) => [number, ago + looked]);
  return stringify({ ...value, at: value.at + ahead, painted });
};

window.requestAnimationFrame = (draw) =>
  nextFrame((time) => {
    draw(time);
    drewAt = performance.now();
  });

addEventListener("pointerup", () => {
  liftedAt = performance.now();
}, true);

function noteScreen() {
  const words = screenText().replace(/\s+/g, " ");
  everShown.add(words);
  latelyShown.add(words);
}
const attributeFilter = ["aria-label", "aria-checked", "aria-current", "aria-selected", "hidden"];
new MutationObserver(noteScreen).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });
noteScreen();

// An older release and a plain Flet app number nothing.
const progress = () => window.tapProgress?.() ?? { sent: 0, drawing: null };

function isAnswered() {
  const { sent, answered, drawing, paintedAt } = progress();
  return !document.querySelector("#waiting.late") && (drawing === null || (answered >= sent && Number.isFinite(paintedAt)));
}

/** Gives up after a while, and the player asks again for as long as its patience lasts. */
async function holds(condition) {
  for (let frames = 0; frames < FRAMES_A_TRY; frames++) {
    const before = isAnswered() && condition() ? screenText() : null;
    await frame();
    if (before === screenText() && isAnswered() && condition()) return true;
  }
  return false;
}

window.probe = {
  /** Call just before acting. Returns how far the page had come. */
  begin(deliberate) {
    isDeliberate = deliberate;
    latelyShown = new Set();
    noteScreen();
    const { sent, drawing } = progress();
    return { sent, drawing, screen: screenText() };
  },
  hasSent: (count) => holds(() => progress().sent >= count),
  hasMovedOn: ({ drawing, screen }) => holds(() => (drawing === null || progress().drawing !== drawing) && screenText() !== screen),
  isAnswered: () => holds(() => true),
  isAtRest: () => holds(() => performance.now() - drewAt > REST_MS),
  hasShownFor: (ms) => holds(() => performance.now() - progress().paintedAt > ms),
  wasLastTouched: (ms) => holds(() => performance.now() - liftedAt > ms),
  showedEver: (phrase) => [...everShown].some((words) => words.includes(phrase)),
  showedLately: (phrase) => [...latelyShown].find((words) => words.includes(phrase)) ?? null,
};
