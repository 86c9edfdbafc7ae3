// The offline site: Python runs in a worker, and starts while the renderer does.

import { addScript, nextPaint, startRenderer } from "../renderer.js";
import { fail, hideSplash, step } from "../splash.js";
import { firstScreen } from "../wire.js";
import { siteFiles } from "./files.js";
import { install, watchInstalling } from "./install.js";
import { keepOffline } from "./offline.js";
import { Python } from "./python.js";
import { keepStandings, showKeptStandings } from "./standings.js";
import { holdTable, leaveTable } from "./tabs.js";

async function start() {
  showKeptStandings();
  const build = JSON.parse(document.getElementById("build").textContent);
  const controlled = Boolean(navigator.serviceWorker?.controller);
  // A page load always gets the latest fully downloaded build, so updating is just a reload.
  const update = () => location.reload();
  const python = new Python(build, controlled, { standings: keepStandings, update, install, lost, failed: fail });
  function lost() {
    python.stop();
    leaveTable();
  }

  const files = siteFiles(build, controlled, (name) => step(build.files[name].size));
  files.runScript = async (name) => addScript(await files.scriptUrl(name));
  const renderer = startRenderer(files, { pyodide: true });
  await Promise.all([renderer, holdTable(lost).then(() => python.openSaves()), firstScreen]);
  await nextPaint();
  hideSplash();

  keepOffline(build, (topic, word) => python.report(topic, word));
  watchInstalling((word) => python.report("install", word));
  // Tests and the benchmark wait for this.
  python.makeSnapshot().then((state) => (document.documentElement.dataset.snapshot = state));
  const persistent = await navigator.storage?.persist?.().catch(() => false);
  python.report("persistence", persistent ? "" : "storage-refused");
}

start().catch(fail);
