// Whether, and how, this browser can put the app on the home screen.

import { isApplePhone, isSafari } from "../apple.js";

let prompt = null;
let report = () => {};
let installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** The words that views/launch/in_browser/main.py turns into notices. */
function state() {
  if (installed) return "";
  if (isApplePhone()) return "install-iphone";
  if (prompt) return "install-prompt";
  return isSafari() ? "install-safari" : "";
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or Chrome's own bar would cover the bottom of a game
  prompt = event;
  report(state());
});

addEventListener("appinstalled", () => {
  installed = true;
  report(state());
});

export function watchInstalling(onChange) {
  report = onChange;
  report(state());
}

/** A browser allows this for some seconds after a tap, and once for each offer. */
export function install() {
  prompt?.prompt().catch(() => {});
  prompt = null;
  report(state());
}
