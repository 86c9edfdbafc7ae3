// The page's side of the Python worker. Flet's client talks to it through jsConnect and jsSend.

import { isPatch } from "../renderer.js";
import { step } from "../splash.js";

// Starting Python is work too; this weighs it against the downloads.
const STARTING_WEIGHT = 12e6;

export class Python {
  /** `handlers` are called with what the worker says, by its kind. */
  constructor(build, controlled, handlers) {
    this.worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
    this.settings = { build, controlled, documentUrl: document.URL };
    this.worker.postMessage({ kind: "start", value: this.settings });

    const steps = { starting: step(STARTING_WEIGHT) };
    for (const [name, { size }] of Object.entries(build.files)) if (name.startsWith("python/")) steps[name] = step(size);

    let drawn, started, toFlet;
    this.firstScreen = new Promise((resolve) => (drawn = resolve));
    this.running = new Promise((resolve) => (started = resolve));
    const progress = ([name, fraction]) => steps[name](fraction);
    const all = { ...handlers, started, progress, restart: () => location.reload() };

    this.worker.onerror = (event) => handlers.failed(event.message ?? "Python didn't load.");
    this.worker.onmessage = ({ data }) => {
      if (!(data instanceof Uint8Array)) return all[data.kind](data.value);
      if (isPatch(data)) drawn();
      toFlet(data);
    };
    window.jsConnect = (_id, _arguments, receive) => {
      toFlet = receive;
      return this.running.then(() => {});
    };
    window.jsSend = (_id, bytes) => this.worker.postMessage(bytes, [bytes.buffer]);
    window.jsDisconnect = () => this.stop();
  }

  openSaves() {
    this.worker.postMessage({ kind: "open" });
  }

  /** Set one part of the status that views/launch/browser.py turns into notices. */
  report(topic, word) {
    this.worker.postMessage({ kind: "status", value: [topic, word] });
  }

  /** Make the next start quick, unless that's done. Resolves to "used", "kept" or "none". */
  async makeSnapshot() {
    const state = await this.running;
    if (state !== "wanted") return state;
    const maker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
    maker.postMessage(this.settings);
    const { data } = await new Promise((resolve) => (maker.onmessage = maker.onerror = resolve));
    maker.terminate();
    return data ?? "none";
  }

  stop() {
    this.worker.terminate();
  }
}
