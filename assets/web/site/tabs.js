// One tab at a time has the games. If a tab sleeps through losing them, saves.js refuses its writes.

import { resume, stop } from "../splash.js";
import { phrase } from "../words.js";
import { ROOT } from "./files.js";
import { showKeptStandings } from "./standings.js";

const LOCK = `cats-and-rats ${ROOT}`;

// After a reload, the page before takes a moment to let go.
const PATIENCE_MS = 700;

/** Resolves when this tab has the games. Calls `lost` if another takes them. */
export function holdTable(lost) {
  if (!navigator.locks) return Promise.resolve();
  return new Promise((resolve) => {
    const queued = new AbortController();
    const offer = setTimeout(() => {
      stop(phrase("This is open in another tab."), phrase("Continue here"), () => {
        queued.abort();
        request({ steal: true });
      });
    }, PATIENCE_MS);

    function proceed() {
      clearTimeout(offer);
      resume();
      resolve();
    }

    function request(options) {
      let held = false;
      const hold = () => {
        held = true;
        proceed();
        return new Promise(() => {});
      };
      navigator.locks.request(LOCK, options, hold).catch((error) => {
        if (held) lost();
        // A browser that blocks storage blocks locks too, and then there is nothing to guard.
        else if (error.name !== "AbortError") proceed();
      });
    }

    const asked = new URL(location).searchParams.has("continue");
    if (asked) history.replaceState(history.state, "", location.pathname + location.hash);
    request(asked ? { steal: true } : { signal: queued.signal });
  });
}

export function leaveTable() {
  showKeptStandings();
  // What this tab remembers is out of date, so it starts afresh.
  stop(phrase("The game has moved to another tab."), phrase("Continue here"), () => location.replace(`?continue${location.hash}`));
}
