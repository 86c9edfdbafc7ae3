// The plain page that shows until the app has drawn itself, and again if the app has to stop.

import { prepareSounds } from "./sounds.js";
import { phrase } from "./words.js";

const splash = document.getElementById("splash");
const bar = splash.querySelector("progress");
const text = document.getElementById("splash-text");
const button = splash.querySelector("button");
const app = document.getElementById("app");

const LOADING = text.textContent;

const steps = new Map();
let stopped = false;
let failed = false;

/** Add a step of `weight` bytes to the progress bar. Returns a function to call with the fraction done. */
export function step(weight) {
  const report = (fraction) => {
    steps.set(report, { weight, done: weight * Math.min(fraction, 1) });
    const sum = (key) => [...steps.values()].reduce((total, each) => total + each[key], 0);
    bar.value = sum("done") / sum("weight");
  };
  report(0);
  return report;
}

export function hideSplash() {
  if (!stopped) splash.hidden = true;
  setTimeout(prepareSounds, 200);
}

/** Cover the app with a message and one button. */
export function stop(message, label, onTap) {
  stopped = true;
  text.textContent = message;
  text.hidden = false;
  button.textContent = label;
  button.onclick = onTap;
  bar.hidden = app.inert = true;
  splash.hidden = button.hidden = false;
}

/** Take back the message, and go on loading. */
export function resume() {
  if (failed) return;
  stopped = bar.hidden = app.inert = false;
  button.hidden = true;
  text.textContent = LOADING;
}

export function fail(error) {
  console.error(error);
  failed = true;
  const reason = reasonIn(String(error?.message ?? error));
  stop(phrase("The app couldn't start. {reason}", { reason }), phrase("Try again"), () => location.reload());
  text.hidden = !document.getElementById("too-old").hidden;
}

/** A Python traceback ends with the part worth reading, and a JavaScript error begins with it. */
function reasonIn(message) {
  const lines = message.split("\n").filter((line) => line.trim() && !/^\s+at |@.*:\d+|@\[|:\d+:\d+\)?$/.test(line));
  return (message.includes("Traceback") ? lines[lines.length - 1] : lines[0]) ?? "";
}

export function showStandings(title, standings) {
  const table = document.getElementById("standings");
  table.caption.textContent = title;
  table.tBodies[0].replaceChildren();
  for (const [name, score] of standings) {
    const row = table.tBodies[0].insertRow();
    row.appendChild(document.createElement("th")).textContent = name;
    row.insertCell().textContent = score;
  }
  table.hidden = standings.length === 0;
}
