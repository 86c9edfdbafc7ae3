// Runs the app's Python, off the thread that draws.

import { answerFetch } from "../downloads.js";
import { ROOT, siteFiles } from "./files.js";
import { Saves } from "./saves.js";

const tell = (kind, value) => postMessage({ kind, value });

// Flet's Python looks for this as `flet_js`, and adds `start_connection` and `send` to it.
const flet = {};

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

// What views/launch/browser.py imports as `browser_host`.
const host = {
  saves,
  status: () => [...status.values()].join(" "),
  onStatusChange: (listener) => void (statusChanged = listener),
  keepStandings: (json) => tell("standings", json),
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

onmessage = ({ data }) => (data instanceof Uint8Array ? flet.send(data) : handlers[data.kind](data.value));

async function start({ build, controlled, documentUrl }) {
  const files = siteFiles(build, controlled, (name) => (fraction) => tell("progress", [name, fraction]));
  const pyodide = await loadPython(files, build.pyodideLock);
  tell("progress", ["starting", 0.4]);
  flet.documentUrl = documentUrl;
  pyodide.registerJsModule("flet_js", flet);
  pyodide.registerJsModule("browser_host", host);
  await opened;
  await pyodide.runPythonAsync("import runpy; runpy.run_module('main', run_name='__main__'); None");
  await flet.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  tell("progress", ["starting", 0.8]);
  tell("started");
}

async function loadPython(files, lockFileContents) {
  const script = async (name) => import(await files.scriptUrl(name));
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, standard, ...archives] = await Promise.all([
    script("python/pyodide.js"),
    script("python/pyodide.asm.js"),
    files.response("python/pyodide.asm.wasm"),
    files.response("python/standard.zip"),
    files.bytes("python/packages.zip"),
    files.bytes("python/app.zip"),
  ]);
  const indexURL = `${ROOT}python/`;
  answerFetch(`${indexURL}pyodide.asm.wasm`, Promise.resolve(wasm));
  answerFetch(`${indexURL}python_stdlib.zip`, Promise.resolve(standard));
  return loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents,
    createPyodideModule,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: (FS, { sitePackages }) => archives.forEach((archive) => unpack(archive, FS, sitePackages)),
  });
}

/** Our zips are stored plain, and walking one here is many times quicker than Python's zipfile. */
function unpack(zip, FS, folder) {
  const view = new DataView(zip.buffer);
  const decoder = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const path = `${folder}/${decoder.decode(zip.subarray(at + 30, nameEnd))}`;
    at = start + view.getUint32(at + 18, true);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, zip.subarray(start, at), { canOwn: true });
  }
}
