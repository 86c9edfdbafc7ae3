// What the page shows by itself, so that nobody has a reason to tap again: each touch, and an answer that is late.

import { language, phrase } from "./words.js";

const LATE_MS = 700;
const MARK_MS = 180;
const REFUSAL_SHOWN_MS = 3000;

const mark = document.getElementById("touch");
const veil = document.getElementById("waiting");
const words = veil.querySelector("p");

const gates = [];
let marking = null;
let fingerRefused = false;
let deadline = null;
let lateSince = null;
let refused = false;
let fading = null;

addEventListener("pointerdown", showTouch, true);
for (const name of ["pointerdown", "click", "keydown"]) addEventListener(name, guard, true);
// By the touch's own time: on a busy phone, one from before the wait may be handled during it.
refuseWhile((event) => lateSince !== null && event.timeStamp > lateSince, sayRefused);

// It doesn't move or fade, since each frame of that would compete with drawing the answer.
function showTouch({ clientX, clientY }) {
  mark.style.transform = `translate(${clientX}px, ${clientY}px)`;
  mark.hidden = false;
  clearTimeout(marking);
  marking = setTimeout(() => {
    mark.hidden = true;
  }, MARK_MS);
}

/** While `isClosed(event)`, no tap or key reaches the app, and `onRefused` is called for each. */
export function refuseWhile(isClosed, onRefused) {
  gates.unshift({ isClosed, onRefused });
}

function guard(event) {
  const { type, target, detail } = event;
  const isTyping = type === "keydown" && target.matches?.("input, textarea");
  if (isTyping || target.closest?.("#splash, #file-ready")) return;
  const gate = gates.find(({ isClosed }) => isClosed(event));
  if (type === "pointerdown") fingerRefused = Boolean(gate);
  // A finger's click goes the way that its touch went, whatever has happened since.
  const isFingersClick = type === "click" && detail > 0;
  if (isFingersClick ? fingerRefused : gate) event.stopImmediatePropagation();
  if (!isFingersClick) gate?.onRefused();
}

/** A tap or a key has been sent. */
export function awaitAnswer() {
  deadline ??= setTimeout(startWaiting, LATE_MS);
}

/** An answer has arrived. A run of taps isn't late while its answers keep coming. */
export function noteProgress(moreToCome) {
  clearTimeout(deadline);
  deadline = null;
  if (moreToCome) awaitAnswer();
}

function startWaiting() {
  lateSince ??= performance.now();
  clearTimeout(fading);
  veil.className = "late";
  say(phrase("Waiting for the table…"));
}

function sayRefused() {
  refused = true;
  say(phrase("Still waiting, so that tap wasn't counted."));
}

/** The answer is on the screen. */
export function stopWaiting() {
  if (lateSince === null) return;
  lateSince = null;
  veil.className = "";
  say(refused ? phrase("A tap during the wait wasn't counted.") : "");
  refused = false;
  fading = setTimeout(() => say(""), REFUSAL_SHOWN_MS);
}

function say(text) {
  words.lang = language();
  words.textContent = text;
  veil.hidden = !text;
}
