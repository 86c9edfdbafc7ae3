// Makes the snapshot in a separate Python, so that no saved game ends up in it.

import { siteFiles } from "./files.js";
import { loadPython, showTouchPoints } from "./interpreter.js";
import { beginSnapshot, giveUpSnapshot, keepSnapshot } from "./snapshot.js";

// A quick start isn't worth taking room that the games might need.
const ROOM_NEEDED = 300e6;

async function make({ build, controlled, touchPoints }) {
  // Safari before 17 has no estimate. It just refuses to store the snapshot if there is no room.
  const { quota, usage } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  if (quota - usage < ROOM_NEEDED) return "none";
  showTouchPoints(touchPoints);
  await beginSnapshot(build);
  const files = siteFiles(build, controlled, () => () => {});
  const { pyodide, layout } = await loadPython(files, build.pyodideLock, { _makeSnapshot: true });
  try {
    pyodide.runPython("import flet.messaging.session, flet.pubsub, msgpack, runpy, views.launch.warming as it; it.warm_up()");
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
