// Notices a websocket that has stalled, which looks open for minutes. The server echoes each empty frame.

import { ROOT } from "../renderer.js";

const BEAT_MS = 500;
// Beats are counted, not seconds, so that a phone that was asleep or busy doesn't blame the network.
const BEATS_TO_WARN = 8;
const BEATS_AFTER_PROBE = 3;
const PROBE_MS = 2000;
const SLOWEST_BYTES_A_BEAT = 50_000;
// views/launch/server/line.py sends this byte, and a size, ahead of a large message.
const LARGE_AHEAD = 0xff;

/** `stalled` and `flowing` are called as the state changes. A socket that alone stays stalled is abandoned. */
export function watchHeartbeat(socket, { stalled, flowing }) {
  let expectsAnswer = true; // to its hello at least; Flet's own server echoes nothing after that
  let echoes = false;
  let silent = 0;
  let giveUpAt = Number.POSITIVE_INFINITY;
  let warned = false;
  let probing = false;
  let beats = 0;

  // Nothing else gets through while a backup is on its way.
  const allowFor = (bytes) => {
    silent -= Math.floor(bytes / SLOWEST_BYTES_A_BEAT);
  };
  socket.onSend = allowFor;

  socket.addEventListener("message", ({ data }) => {
    if (warned) flowing();
    warned = false;
    silent = 0;
    giveUpAt = Number.POSITIVE_INFINITY;
    echoes ||= data.byteLength === 0;
    expectsAnswer = echoes;
    const bytes = new Uint8Array(data);
    if (bytes[0] === LARGE_AHEAD) allowFor(Number(new TextDecoder().decode(bytes.subarray(1))));
  });

  // While nothing at all gets through, or the server is busy, a new socket would do no better.
  async function probe() {
    probing = true;
    const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
    const answered = await fetch(ROOT, options).catch(() => null);
    if (answered && silent >= BEATS_TO_WARN) giveUpAt = Math.min(giveUpAt, silent + BEATS_AFTER_PROBE);
    probing = false;
  }

  const ping = () => socket.readyState === socket.OPEN && socket.send(new Uint8Array());
  socket.addEventListener("message", ping, { once: true });

  const timer = setInterval(() => {
    if (document.hidden || socket.readyState !== socket.OPEN) return;
    beats += 1;
    if (beats % 2 === 0) ping();
    if (!expectsAnswer) return;
    silent += 1;
    if (silent === BEATS_TO_WARN) {
      warned = true;
      stalled();
    }
    if (silent >= giveUpAt) socket.abandon();
    else if (silent >= BEATS_TO_WARN && !probing) probe();
  }, BEAT_MS);
  socket.addEventListener("close", () => clearInterval(timer));
}
