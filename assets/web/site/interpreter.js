// Starts Pyodide with the app's files in place, either afresh or from a snapshot of its memory.

import { answerFetch } from "../downloads.js";
import { ROOT } from "./files.js";

/** Pyodide avoids a crash on iPads, which it tells from Macs by a number that a worker doesn't have. */
export function showTouchPoints(value) {
  Object.defineProperty(navigator, "maxTouchPoints", { value });
}

/** `options` go to loadPyodide. `layout` says where the compiled extensions landed in memory. */
export async function loadPython(files, lockFileContents, options) {
  const script = async (name) => import(await files.scriptUrl(name));
  const [{ loadPyodide }, { default: createModule }, wasm, standard, ...archives] = await Promise.all([
    script("python/pyodide.js"),
    script("python/pyodide.asm.js"),
    files.response("python/pyodide.asm.wasm"),
    files.response("python/standard.zip"),
    files.bytes("python/packages.zip"),
    files.bytes("python/languages.zip"),
    files.bytes("python/app.zip"),
  ]);
  const indexURL = `${ROOT}python/`;
  answerFetch(`${indexURL}pyodide.asm.wasm`, Promise.resolve(wasm));
  answerFetch(`${indexURL}python_stdlib.zip`, Promise.resolve(standard));

  let paths, layout;
  // A snapshot holds memory but not code. Linked before Python first runs, extensions land in the same place each time.
  function linkExtensions(runtime, room) {
    for (const path of paths) if (path.endsWith(".so")) runtime.loadDynamicLibrary(path, { nodelete: true }, {});
    layout = `${runtime._malloc(4096)} ${runtime.wasmTable.length}`;
    // Pyodide asks for room for a snapshot with a setting that its runtime ignores.
    if (room) runtime._malloc(room);
  }
  const pyodide = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents,
    createPyodideModule: (settings) => {
      const room = settings.INITIAL_MEMORY;
      settings.onRuntimeInitialized = () => linkExtensions(settings, room);
      return createModule(settings);
    },
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: (FS, { sitePackages }) => void (paths = archives.flatMap((zip) => [...unpack(zip, FS, sitePackages)])),
    ...options,
  });
  return { pyodide, layout };
}

/** Our zips are stored plain, and walking one here is many times quicker than Python's zipfile. */
function* unpack(zip, FS, folder) {
  const view = new DataView(zip.buffer);
  const decoder = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const path = `${folder}/${decoder.decode(zip.subarray(at + 30, nameEnd))}`;
    at = start + view.getUint32(at + 18, true);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, zip.subarray(start, at), { canOwn: true });
    yield path;
  }
}
