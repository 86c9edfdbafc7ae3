// Runs the app's Python, off the thread that draws.

import { connectFlet, offerToFlet, sendToFlet } from "../flet-worker.js";
import { ROOT, siteFiles } from "./files.js";
import { loadPython, showTouchPoints } from "./interpreter.js";
import { Saves } from "./saves.js";
import { findSnapshot, giveUpSnapshot } from "./snapshot.js";

const tell = (kind, value) => postMessage({ kind, value });

const status = new Map();
let statusChanged = () => {};

function setStatus([topic, word]) {
  if ((status.get(topic) ?? "") === word) return;
  status.set(topic, word);
  statusChanged();
}

const saves = new Saves(ROOT, {
  lost: () => tell("lost"),
  failing: (failing) => setStatus(["saving", failing ? "storage-failing" : ""]),
});

// What views/launch/in_browser/main.py imports as `browser_host`.
const host = {
  saves,
  // The site's URL for links to other phones. Empty on localhost, which no other phone could open.
  address: /^(.*\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/.test(location.hostname) ? "" : ROOT,
  status: () => [...status.values()].join(" "),
  onStatusChange: (listener) => void (statusChanged = listener),
  keepStandings: (json) => tell("standings", json),
  install: () => tell("install"),
  // An update reloads the page, which would lose a move that isn't saved.
  update: () => void saves.flush().then((problem) => problem || tell("update")),
};

let open;
const opened = new Promise((resolve) => (open = resolve)).then(() => saves.load());

const handlers = {
  start: (settings) => start(settings).catch((error) => tell("failed", error.message ?? String(error))),
  open,
  status: setStatus,
};

onmessage = ({ data }) => (data instanceof Uint8Array ? sendToFlet(data) : handlers[data.kind](data.value));

async function start({ build, controlled, documentUrl, language, touchPoints, retrySnapshot }) {
  host.language = language;
  showTouchPoints(touchPoints);
  const files = siteFiles(build, controlled, (name) => (fraction) => tell("progress", [name, fraction]));
  const snapshot = await findSnapshot(build, retrySnapshot);
  try {
    const { pyodide, layout } = await loadPython(files, build.pyodideLock, {
      _loadSnapshot: snapshot?.layout ? snapshot.memory : undefined,
    });
    if (snapshot?.layout && snapshot.layout !== layout) throw new Error("The snapshot doesn't fit.");
    tell("progress", ["starting", 0.4]);
    await runApp(pyodide, documentUrl);
  } catch (error) {
    if (!snapshot?.layout) throw error;
    console.warn("Starting again without the snapshot.", error);
    await giveUpSnapshot(build);
    return tell("restart");
  }
  tell("progress", ["starting", 0.8]);
  tell("started", snapshot ? (snapshot.layout ? "used" : "none") : "wanted");
}

async function runApp(pyodide, documentUrl) {
  offerToFlet(pyodide, documentUrl);
  pyodide.registerJsModule("browser_host", host);
  await opened;
  // Reseed `random`, or a start from a snapshot would give the same numbers every time.
  await pyodide.runPythonAsync("import random, runpy; random.seed(); runpy.run_module('main', run_name='__main__'); None");
  await connectFlet((bytes) => postMessage(bytes, [bytes.buffer]));
}
