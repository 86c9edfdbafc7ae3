// Safari lays its keyboard over the page instead of shrinking it, so the app is given only what still shows.

function fit() {
  const { height, offsetTop, scale } = window.visualViewport;
  const zoomed = Math.abs(scale - 1) > 0.01;
  const page = document.documentElement;
  page.style.setProperty("--covered-top", `${zoomed ? 0 : offsetTop}px`);
  page.style.setProperty("--covered-bottom", `${zoomed ? 0 : Math.max(0, page.clientHeight - height - offsetTop)}px`);
}

for (const change of ["resize", "scroll"]) window.visualViewport?.addEventListener(change, fit);
