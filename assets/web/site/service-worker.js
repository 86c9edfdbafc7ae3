// Serves the site from the cache, so that it works offline. The build prepends BUILD and store.js.

const ROOT = new URL(".", location).href;
const CANVASKIT = new URL(location).searchParams.get("renderer");
const own = new FileStore(BUILD, ROOT);
const LANGUAGES = { sc: "zh", jp: "ja", kr: "ko" };

// The active worker, even an old one, serves the latest fully downloaded build, looked up at each page load.
// The usual way, skipWaiting, can leave Chromium stuck if a request arrives during the handover.
let serving = own.latest();

function neededOffline(name) {
  if (name.startsWith("canvaskit/")) return name.startsWith(`${CANVASKIT}canvaskit.`);
  // Fonts for Chinese, Japanese, Korean and emoji are megabytes, so they are cached only once used. The
  // exception is the commonest characters of the phone's own language, in slices 100 and up.
  const [, family, slice] = name.match(/noto-sans-(sc|tc|jp|kr)-(\d+)/) ?? [];
  if (family) return slice >= 100 && navigator.language.split("-")[0] === LANGUAGES[family];
  // The large icons are for installing, and the system keeps its own copy.
  return !/\.txt$|noto-color-emoji|^icons\/.*-512/.test(name);
}

const keepAll = (store) => Promise.all(store.names().filter(neededOffline).map((name) => store.keep(name)));

// If any file fails to download, the install fails, and the previous build stays the latest.
addEventListener("install", (event) => event.waitUntil(keepAll(own).then(() => own.becomeLatest())));

// "activate" fires only once no tab runs an earlier build, so old files can go.
addEventListener("activate", (event) => {
  serving = own.latest();
  event.waitUntil(Promise.all([clients.claim(), dropOldFiles()]));
});

async function dropOldFiles() {
  const cache = await own.cache;
  const wanted = new Set([own.latestKey, ...own.names().flatMap((name) => [own.key(name), own.spareKey(name)])]);
  for (const request of await cache.keys()) {
    // Stop if a newer build is arriving, since its files are in the same cache.
    if (registration.installing || registration.waiting) return;
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

addEventListener("message", (event) => event.waitUntil(obey(event.data, event.ports[0])));

async function obey(message, port) {
  const store = await serving;
  if (message === "check") port.postMessage(await keepAll(store).then(() => true, () => false));
  else if (store.has(message.keep)) await store.get(message.keep).catch(() => {});
}

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  if (!address.startsWith(ROOT) || url.searchParams.has("download") || event.request.method !== "GET") return;
  const name = address.slice(ROOT.length) || "index.html";
  if (name === "index.html" && event.request.mode === "navigate") serving = own.latest();
  event.respondWith(answer(name, event.request));
});

async function answer(name, request) {
  const store = await serving;
  if (!store.has(name)) return fetch(request);
  try {
    return await store.get(name);
  } catch {
    // Flutter retries a missing font endlessly. Answering with any font stops that until the next start.
    if (name.includes("/fallback/")) return store.get("assets/fonts/roboto.woff2");
    return fetch(request);
  }
}
