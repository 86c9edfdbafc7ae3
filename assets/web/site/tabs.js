// Only one tab may use the games. If a sleeping tab misses losing the lock, saves.js refuses its writes.

import { resume, stop } from "../splash.js";
import { phrase } from "../words.js";
import { ROOT } from "./files.js";
import { showKeptStandings } from "./standings.js";

const LOCK = `cats-and-rats ${ROOT}`;

// After a reload, the previous page takes a moment to release the lock.
const PATIENCE_MS = 700;

/** Resolves when this tab holds the lock on the games. Calls `lost` if another tab takes it. */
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
  // This tab's copy of the games is out of date, so continuing reloads the page.
  stop(phrase("The game has moved to another tab."), phrase("Continue here"), () => location.replace(`?continue${location.hash}`));
}
