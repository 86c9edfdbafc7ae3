// Watches Flet's websocket: says when it is down, and brings it back promptly.

import { ROOT } from "../renderer.js";
import { awaitReturn, isAway, noteAnswer } from "../touches.js";
import { refuseWhile } from "../waiting.js";
import { watchSockets } from "../wire.js";
import { language, phrase } from "../words.js";
import { watchHeartbeat } from "./heartbeat.js";

const cutOffWords = () => phrase("Cut off from the table. Reconnecting…");
const REFUSALS = [1008, 1009, 1013];
const CONNECT_TIMEOUT_MS = 5000;
const MOST_WAIT_MS = 2000;
const REASON_SHOWN_MS = 4000;
const LOST_TAP_SHOWN_MS = 12000;

let socket = null;
let retry = null;
let wait = 0;
let reasonUntil = 0;
let clearing = null;
let isStalled = false;
let refusedTapUntil = 0;

// Refuse taps while cut off. The old screen is still showing, and Flet would send them minutes later.
refuseWhile(() => isStalled || isAway(), sayTapRefused);

function sayTapRefused() {
  refusedTapUntil = Date.now() + REASON_SHOWN_MS;
  showBanner(phrase("Cut off from the table, so that tap wasn't counted. Reconnecting…"));
}

/** The server reads this cookie to pick the language of the first screen and of its refusal page. */
function showServerTheLanguage() {
  document.cookie = `cats-and-rats-language=${language()}; samesite=lax`;
}

showServerTheLanguage();

watchSockets((opened) => {
  socket = opened;
  // With no network, a browser may keep trying for minutes.
  setTimeout(() => opened.readyState === opened.CONNECTING && opened.close(), CONNECT_TIMEOUT_MS);
  opened.addEventListener("close", cutOff);
  // Wait for a message, not for "open": a full table also accepts the socket, only to close it.
  opened.addEventListener("message", noteAnswer, { once: true });
  watchHeartbeat(opened, { stalled, flowing });
});

/** Flet calls this when its socket has closed; see views/launch/flet_client/edits.py. */
export function reconnectLater(connect) {
  wait = Math.min(wait * 2 || 200, MOST_WAIT_MS);
  const timer = setTimeout(() => retry(), wait);
  retry = () => {
    clearTimeout(timer);
    retry = null;
    connect();
  };
}

function wake() {
  if (document.hidden) return;
  if (retry) retry();
  // A socket that died in the phone's sleep looks open until it is used.
  else if (socket?.readyState === WebSocket.OPEN) socket.send(new Uint8Array());
}

addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);

function stalled() {
  isStalled = true;
  showBanner(cutOffWords());
}

function flowing() {
  isStalled = false;
  if (!isAway()) back();
}

async function cutOff({ code, reason }) {
  const refused = REFUSALS.includes(code) && reason;
  if (refused) reasonUntil = Date.now() + REASON_SHOWN_MS;
  if (refused || Date.now() > refusedTapUntil) showBanner(refused ? translatedReason(reason) : cutOffWords());
  showServerTheLanguage();
  awaitReturn(flowing, tapWasLost);
  // If the host renewed the link, reload to show the server's page that explains it.
  const options = { cache: "no-store", signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) };
  const answer = await fetch(ROOT, options).catch(() => null);
  if (answer?.status === 401 || answer?.status === 403) location.reload();
}

function translatedReason(reason) {
  const english = reason.replace(/\d+/, "{most}");
  return phrase(english, { most: reason.match(/\d+/)?.[0] });
}

function tapWasLost(certainly) {
  reasonUntil = Date.now() + LOST_TAP_SHOWN_MS;
  showBanner(
    certainly
      ? phrase("The connection dropped, and your last tap wasn't counted.")
      : phrase("The connection dropped. Your last tap wasn't counted, unless it shows here."),
  );
  back();
}

function back() {
  wait = 0;
  refusedTapUntil = 0;
  // A reason stays long enough to be read, even if the socket is back at once.
  clearTimeout(clearing);
  const delay = Math.max(reasonUntil - Date.now(), 0);
  clearing = setTimeout(() => document.getElementById("banner")?.remove(), delay);
}

function showBanner(text) {
  clearTimeout(clearing);
  let banner = document.getElementById("banner");
  if (!banner) {
    banner = document.body.appendChild(Object.assign(document.createElement("div"), { id: "banner" }));
    banner.setAttribute("role", "status");
  }
  banner.lang = language();
  if (banner.textContent !== text) banner.textContent = text;
}
