// The last game's names and scores, kept where the page can read them before anything else has started.

import { showStandings } from "../splash.js";
import { ROOT } from "./files.js";

const KEY = `cats-and-rats standings ${ROOT}`;

// The standings are only a preview, so blocked, full or garbled storage must not stop the app.

export function keepStandings(json) {
  try {
    localStorage.setItem(KEY, json);
  } catch {}
}

export function showKeptStandings() {
  try {
    showStandings(...JSON.parse(localStorage.getItem(KEY)));
  } catch {}
}
