// Whether, and how, this browser can put the app on the home screen.

import { isApplePhone, isSafari } from "../apple.js";

let prompt = null;
let report = () => {};
let installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** A key of `_NOTICES` in views/launch/in_browser/main.py, or "" for no notice. */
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

/** Show the install prompt. A browser allows it only just after a tap, and once per beforeinstallprompt. */
export function install() {
  prompt?.prompt().catch(() => {});
  prompt = null;
  report(state());
}
