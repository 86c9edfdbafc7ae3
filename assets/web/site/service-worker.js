// Answers for the site when its host is out of reach. The build puts BUILD and store.js above this.

const ROOT = new URL(".", location).href;
const CANVASKIT = new URL(location).searchParams.get("renderer");
const store = new FileStore(BUILD, ROOT);
const NAMES = ["index.html", ...Object.keys(BUILD.files)];
const LANGUAGES = { sc: "zh", jp: "ja", kr: "ko" };

function neededOffline(name) {
  if (name.startsWith("canvaskit/")) return name.startsWith(`${CANVASKIT}canvaskit.`);
  // The alphabets are small. Chinese, Japanese, Korean and emoji are megabytes, and kept as they are used,
  // but for the commonest characters of the phone's own language, which are in the slices from 100 up.
  const [, family, slice] = name.match(/noto-sans-(sc|tc|jp|kr)-(\d+)/) ?? [];
  if (family) return slice >= 100 && navigator.language.split("-")[0] === LANGUAGES[family];
  return !/\.txt$|noto-color-emoji/.test(name);
}

const keepAll = () => Promise.all(NAMES.filter(neededOffline).map((name) => store.keep(name)));

// If any file fails, so does the install, and the build before stays in charge.
addEventListener("install", (event) => event.waitUntil(keepAll()));

addEventListener("activate", (event) => event.waitUntil(Promise.all([clients.claim(), dropOldFiles()])));

async function dropOldFiles() {
  const cache = await store.cache;
  const wanted = new Set(NAMES.map((name) => store.key(name)));
  for (const request of await cache.keys()) {
    // A still newer build's files are in the same cache.
    if (registration.installing || registration.waiting) return;
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(skipWaiting());
  if (NAMES.includes(event.data.keep)) event.waitUntil(store.get(event.data.keep).catch(() => {}));
  if (event.data === "check") {
    event.waitUntil(keepAll().then(() => true, () => false).then((whole) => event.ports[0].postMessage(whole)));
  }
});

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  const name = address.slice(ROOT.length) || "index.html";
  const ours = address.startsWith(ROOT) && NAMES.includes(name) && !url.searchParams.has("download");
  if (!ours || event.request.method !== "GET") return;
  event.respondWith(answer(name, event.request));
});

async function answer(name, request) {
  try {
    const response = await store.get(name);
    return request.headers.has("Range") ? await part(response, request.headers.get("Range")) : response;
  } catch {
    // Flutter asks for a missing font again and again. Any font at all quiets it until the next start.
    if (name.includes("/fallback/")) return store.get("assets/fonts/roboto.woff2");
    return fetch(request);
  }
}

/** Safari plays a sound only if it gets the very bytes that it asked for. */
async function part(response, range) {
  const blob = await response.blob();
  const [, from, to] = range.match(/(\d+)-(\d*)/);
  const end = Math.min(to ? Number(to) + 1 : blob.size, blob.size);
  const headers = { "Content-Type": blob.type, "Content-Range": `bytes ${from}-${end - 1}/${blob.size}` };
  return new Response(blob.slice(Number(from), end), { status: 206, headers });
}
