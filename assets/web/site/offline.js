// The page's side of the service worker: getting ready for offline play, and updates.

import { CANVASKIT } from "../renderer.js";
import { ROOT } from "./files.js";

const workers = navigator.serviceWorker;
const COMPILED = ["main.dart.js", `${CANVASKIT}canvaskit.wasm`, "python/pyodide.asm.js", "python/pyodide.asm.wasm"];

async function registration() {
  const found = await workers?.getRegistration(ROOT).catch(() => null);
  // Another copy of the site, at a parent path on the same host, would match too.
  return found?.scope === ROOT ? found : null;
}

/** Cache the site for offline play, and check for updates on each return to the app. Never reloads. */
export function keepOffline(build, report) {
  if (!workers) return report("offline", "offline-unsupported");
  const watched = new WeakSet();

  async function look() {
    const current = await registration();
    const latest = await new FileStore(build, ROOT).latest();
    report("update", current?.waiting && latest.build.id !== build.id ? "update-ready" : "");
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
      keepRedirect();
    } catch {
      // The host is unreachable, so report on what is already cached.
      look();
    }
  }

  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", refresh);
  refresh();
  keepCompiledCode(build).catch(() => {});
  if (!workers.controller) {
    keepRedirect();
    keepFontsUsed();
  }
}

/** "/app" is outside the worker's scope, "/app/". Fetch it once, so the browser caches the redirect. */
function keepRedirect() {
  if (new URL(ROOT).pathname !== "/") fetch(ROOT.slice(0, -1)).catch(() => {});
}

/** Let the browser cache compiled code, or every start would compile Flutter and Python again. */
async function keepCompiledCode(build) {
  if (!workers.controller) await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const store = new FileStore(build, ROOT);
  for (const name of COMPILED) await store.giveAddress(name);
}

/** On a first visit, fonts load before the service worker runs, so tell it which ones to cache. */
function keepFontsUsed() {
  const observer = new PerformanceObserver(async (list) => {
    const { active } = await workers.ready;
    for (const { name } of list.getEntries()) {
      if (name.includes("/fallback/")) active.postMessage({ keep: name.slice(ROOT.length) });
    }
  });
  observer.observe({ type: "resource", buffered: true });
}

/** Whether every file is cached. Checked each time, as a browser may drop files but keep the worker. */
function isWhole(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("check", [port2]);
  });
}
