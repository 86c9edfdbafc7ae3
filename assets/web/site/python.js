// The page's side of the Python worker. Flet's client talks to it through jsConnect and jsSend.

import { isPatch } from "../renderer.js";
import { step } from "../splash.js";

// Starting Python is work too; this weighs it against the downloads.
const STARTING_WEIGHT = 12e6;

export class Python {
  /** `handlers` are called with what the worker says, by its kind. */
  constructor(build, controlled, handlers) {
    this.worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
    this.worker.postMessage({ kind: "start", value: { build, controlled, documentUrl: document.URL } });

    const steps = { starting: step(STARTING_WEIGHT) };
    for (const [name, { size }] of Object.entries(build.files)) if (name.startsWith("python/")) steps[name] = step(size);

    let drawn, started, toFlet;
    this.firstScreen = new Promise((resolve) => (drawn = resolve));
    const running = new Promise((resolve) => (started = resolve));
    const all = { ...handlers, started, progress: ([name, fraction]) => steps[name](fraction) };

    this.worker.onerror = (event) => handlers.failed(event.message ?? "Python didn't load.");
    this.worker.onmessage = ({ data }) => {
      if (!(data instanceof Uint8Array)) return all[data.kind](data.value);
      if (isPatch(data)) drawn();
      toFlet(data);
    };
    window.jsConnect = (_id, _arguments, receive) => {
      toFlet = receive;
      return running;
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

  stop() {
    this.worker.terminate();
  }
}
