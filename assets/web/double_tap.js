// What counts as a double tap. The server or the site's build fills these in from views/shell/taps/guard.py.

const { seconds, pixels } = JSON.parse(document.getElementById("double-tap").textContent);

export const DOUBLE_TAP_MS = seconds * 1000;
export const SAME_SPOT = pixels;
