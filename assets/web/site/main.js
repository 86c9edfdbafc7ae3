// The offline site: Python runs in a worker, and starts while the renderer does.

import { addScript, nextPaint, startRenderer } from "../renderer.js";
import { fail, hideSplash, step } from "../splash.js";
import { siteFiles } from "./files.js";
import { keepOffline, switchBuild, takeUpdate, waitingBuild } from "./offline.js";
import { Python } from "./python.js";
import { keepStandings, showKeptStandings } from "./standings.js";
import { holdTable, leaveTable } from "./tabs.js";

async function start() {
  showKeptStandings();
  const build = JSON.parse(document.getElementById("build").textContent);
  const controlled = Boolean(navigator.serviceWorker?.controller);
  let python;
  function lost() {
    python?.stop();
    leaveTable();
  }
  const table = holdTable(lost);
  // Before anything is fetched: a service worker that is busy won't hand over.
  if (controlled && (await waitingBuild())) await table.then(switchBuild);

  python = new Python(build, controlled, { standings: keepStandings, update: takeUpdate, lost, failed: fail });
  const files = siteFiles(build, controlled, (name) => step(build.files[name].size));
  files.runScript = async (name) => addScript(await files.scriptUrl(name));
  const renderer = startRenderer(files, { pyodide: true });
  await Promise.all([renderer, table.then(() => python.openSaves()), python.firstScreen]);
  await nextPaint();
  hideSplash();

  keepOffline((topic, word) => python.report(topic, word));
  // Tests and the benchmark wait for this.
  python.makeSnapshot().then((state) => (document.documentElement.dataset.snapshot = state));
  const persistent = await navigator.storage?.persist?.().catch(() => false);
  python.report("persistence", persistent ? "" : "storage-refused");
}

start().catch(fail);
