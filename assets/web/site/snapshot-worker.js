// Makes the snapshot in a Python of its own, which never sees anyone's games.

import { siteFiles } from "./files.js";
import { loadPython } from "./interpreter.js";
import { giveUpSnapshot, keepSnapshot } from "./snapshot.js";

// A quick start isn't worth taking room that the games might need.
const ROOM_NEEDED = 300e6;

async function make({ build, controlled }) {
  const { quota, usage } = await navigator.storage.estimate();
  if (quota - usage < ROOM_NEEDED) return "none";
  const files = siteFiles(build, controlled, () => () => {});
  const { pyodide, layout } = await loadPython(files, build.pyodideLock, { _makeSnapshot: true });
  try {
    pyodide.runPython("from views.launch.in_browser.imports import import_everything; import_everything()");
    await keepSnapshot(build, layout, pyodide.makeMemorySnapshot());
    return "kept";
  } catch (error) {
    await giveUpSnapshot(build);
    throw error;
  }
}

onmessage = ({ data }) =>
  make(data).then(postMessage, (error) => {
    console.warn("No snapshot was made, so starts stay slow.", error);
    postMessage("none");
  });
