// Notices a websocket that has stalled, which looks open for minutes. The server echoes each empty frame.

import { ROOT } from "../renderer.js";

const BEAT_MS = 500;
// Silence is counted in timer ticks, not seconds, so that time spent asleep or busy doesn't count.
const BEATS_TO_WARN = 8;
const BEATS_AFTER_PROBE = 3;
const PROBE_MS = 2000;
const SLOWEST_BYTES_A_BEAT = 50_000;
// views/launch/server/line.py sends this byte, and a size, ahead of a large message.
const LARGE_AHEAD = 0xff;

/** Calls `stalled` and `flowing` as the state changes. Abandons a socket that stalls while HTTP works. */
export function watchHeartbeat(socket, { stalled, flowing }) {
  let expectsAnswer = true; // only the first message is sure of one: Flet's own server doesn't echo
  let echoes = false;
  let silent = 0;
  let giveUpAt = Number.POSITIVE_INFINITY;
  let warned = false;
  let probing = false;
  let beats = 0;

  // A large message, such as a backup, holds up the echoes, so allow extra time for it.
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

  // Check whether the server answers HTTP. If it doesn't, a new socket would do no better than this one.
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
