// The page's side of the service worker: getting ready for offline play, and updates.

import { CANVASKIT } from "../renderer.js";
import { ROOT } from "./files.js";

const workers = navigator.serviceWorker;
const TAKE_OVER_MS = 5000;

async function registration() {
  const found = await workers?.getRegistration(ROOT).catch(() => null);
  // A copy of the site higher up the same host has a registration that also matches.
  return found?.scope === ROOT ? found : null;
}

/** The service worker of a build that has finished downloading, if there is one. */
export const waitingBuild = async () => (await registration())?.waiting;

/** Reload into the waiting build. Resolves only if there is none, or it doesn't answer. */
export async function switchBuild() {
  const waiting = await waitingBuild();
  if (!waiting) return;
  await new Promise((giveUp) => {
    const switched = () => {
      if (waiting.state !== "activated") return;
      clearTimeout(timer);
      location.reload();
    };
    // A switch that comes late must not reload the page under a game.
    const timer = setTimeout(() => giveUp(waiting.removeEventListener("statechange", switched)), TAKE_OVER_MS);
    waiting.addEventListener("statechange", switched);
    waiting.postMessage("take-over");
  });
}

export async function takeUpdate() {
  await switchBuild();
  location.reload();
}

/** Keep the site for offline play, now and whenever the app is picked up again. Never reloads. */
export function keepOffline(report) {
  if (!workers) return report("offline", "offline-unsupported");
  const watched = new WeakSet();

  async function look() {
    const current = await registration();
    report("update", current?.waiting && current.active ? "update-ready" : "");
    for (const worker of [current?.installing, current?.waiting, current?.active]) {
      if (worker && !watched.has(worker)) worker.addEventListener("statechange", look);
      if (worker) watched.add(worker);
    }
    if (current) current.onupdatefound = look;
    if (current?.active) report("offline", (await isWhole(current.active)) ? "offline-ready" : "offline-failed");
    else report("offline", current?.installing || current?.waiting ? "offline-preparing" : "offline-failed");
  }

  async function refresh() {
    if (document.hidden) return;
    try {
      const current = await workers.register(`${ROOT}service-worker.js?renderer=${CANVASKIT}`, { updateViaCache: "none" });
      look();
      await current.update();
    } catch {
      // The host is out of reach. What counts is what we have.
      look();
    }
  }

  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", refresh);
  refresh();
  if (!workers.controller) keepFontsUsed();
}

/** On a first visit, fonts are fetched before the service worker is there to see it. */
function keepFontsUsed() {
  const observer = new PerformanceObserver(async (list) => {
    const { active } = await workers.ready;
    for (const { name } of list.getEntries()) {
      if (name.includes("/fallback/")) active.postMessage({ keep: name.slice(ROOT.length) });
    }
  });
  observer.observe({ type: "resource", buffered: true });
}

/** Asked each time, because a browser may drop cached files and keep the worker. */
function isWhole(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("check", [port2]);
  });
}
