// node in_pyodide.mjs PYODIDE SCRIPT FILE: replaces FILE with what SCRIPT, run in Pyodide, makes of /file.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script, file] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // Tracebacks keep their line numbers, but not the columns, which are a tenth of the bytecode.
  const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.FS.writeFile("/file", readFileSync(file));
  pyodide.runPython(readFileSync(script, "utf8"));
  writeFileSync(file, pyodide.FS.readFile("/file"));
} catch (error) {
  // Node's own report would start with a whole line of minified Pyodide.
  console.error(error.message);
  process.exit(1);
}
