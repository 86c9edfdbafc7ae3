// Starts Pyodide with the app's files in place, either afresh or from a snapshot of its memory.

import { answerFetch } from "../downloads.js";
import { ROOT } from "./files.js";

/** Pyodide works around an iPad crash. It detects iPads by maxTouchPoints, which a worker lacks. */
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
  // A snapshot holds memory but not code. Linking extensions before Python runs puts them at the same
  // addresses each time, which the snapshot relies on.
  function linkExtensions(runtime, room) {
    for (const path of paths) if (path.endsWith(".so")) runtime.loadDynamicLibrary(path, { nodelete: true }, {});
    layout = `${runtime._malloc(4096)} ${runtime.wasmTable.length}`;
    // Pyodide sets INITIAL_MEMORY to fit a snapshot, but its runtime ignores that, so grow the memory here.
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

/** Our zips are uncompressed, and unpacking one here is many times quicker than with Python's zipfile. */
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
