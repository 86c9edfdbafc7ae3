// The served app: Python runs on the server, at the other end of a websocket.

import { watch } from "../downloads.js";
import { ROOT, addScript, nextPaint, startRenderer } from "../renderer.js";
import { fail, hideSplash, step } from "../splash.js";
import { firstScreen } from "../wire.js";
import { phrase } from "../words.js";
import { reconnectLater } from "./connection.js";

const { sizes } = JSON.parse(document.getElementById("build").textContent);

const files = {
  async response(name) {
    const report = sizes[name] && step(sizes[name]);
    const response = await fetch(new URL(name, ROOT));
    if (!response.ok) throw new Error(phrase("The server answered {status} for {name}.", { status: response.status, name }));
    if (report) watch(response, (bytes) => report(bytes / sizes[name])).catch(fail);
    return response;
  },
  async runScript(name) {
    const report = step(sizes[name]);
    await addScript(new URL(name, ROOT));
    report(1);
  },
};

startRenderer(files, { webSocketEndpoint: `${ROOT.pathname}ws`, reconnectLater })
  .then(() => firstScreen)
  .then(nextPaint)
  .then(hideSplash, fail);
