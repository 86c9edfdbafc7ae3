// The page's side of the Python worker.

import { step } from "../splash.js";
import { connectToPython } from "../wire.js";
import { language, phrase } from "../words.js";

// The progress bar counts starting Python as a download of this many bytes.
const STARTING_WEIGHT = 12e6;

/** Whether the last snapshot attempt was cut short by the user leaving the app. Pass `now` to set it. */
function wasLeft(now) {
  const key = `cats-and-rats left ${new URL("..", import.meta.url)}`;
  try {
    if (now !== undefined) localStorage.setItem(key, now ? "yes" : "");
    return Boolean(localStorage.getItem(key));
  } catch {
    return false;
  }
}

export class Python {
  /** `handlers` maps each kind of message from the worker to its function. */
  constructor(build, controlled, handlers) {
    this.worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
    this.settings = { build, controlled, documentUrl: document.URL, language: language(), touchPoints: navigator.maxTouchPoints, retrySnapshot: wasLeft() };
    this.worker.postMessage({ kind: "start", value: this.settings });

    const steps = { starting: step(STARTING_WEIGHT) };
    for (const [name, { size }] of Object.entries(build.files)) if (name.startsWith("python/")) steps[name] = step(size);

    let started;
    this.running = new Promise((resolve) => (started = resolve));
    const progress = ([name, fraction]) => steps[name](fraction);
    const all = { ...handlers, started, progress, restart: () => location.reload() };

    this.worker.onerror = (event) => handlers.failed(event.message ?? phrase("Python didn't load."));
    const send = (bytes) => this.worker.postMessage(bytes, [bytes.buffer]);
    const toFlet = connectToPython({ running: this.running, send, stop: () => this.stop() });
    this.worker.onmessage = ({ data }) => (data instanceof Uint8Array ? toFlet(data) : all[data.kind](data.value));
  }

  openSaves() {
    this.worker.postMessage({ kind: "open" });
  }

  /** Set one part of the status that views/launch/in_browser/main.py turns into notices. */
  report(topic, word) {
    this.worker.postMessage({ kind: "status", value: [topic, word] });
  }

  /** Make a snapshot for quicker starts, if one is wanted. Resolves to "used", "kept" or "none". */
  async makeSnapshot() {
    const state = await this.running;
    if (state !== "wanted") return state;
    const noteLeaving = () => wasLeft(document.hidden);
    const noteClosing = () => wasLeft(true);
    noteLeaving();
    document.addEventListener("visibilitychange", noteLeaving);
    addEventListener("pagehide", noteClosing);
    const maker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
    maker.postMessage(this.settings);
    const { data } = await new Promise((resolve) => (maker.onmessage = maker.onerror = resolve));
    maker.terminate();
    document.removeEventListener("visibilitychange", noteLeaving);
    removeEventListener("pagehide", noteClosing);
    return data ?? "none";
  }

  stop() {
    this.worker.terminate();
  }
}
