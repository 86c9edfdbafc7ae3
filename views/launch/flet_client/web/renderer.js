// Starts Flet's Flutter client. Flutter's own loader would fetch its parts one after another.

import { answerFetch } from "./downloads.js";
import "./keyboard.js";
import { saveFile } from "./saving.js";
import { step } from "./splash.js";
import { phrase } from "./words.js";

export const ROOT = new URL(".", import.meta.url);

// Flutter's own test for using the smaller CanvasKit, which relies on the browser for text and images.
const chromium = navigator.vendor === "Google Inc." && "ImageDecoder" in window && "v8BreakIterator" in Intl;
export const CANVASKIT = chromium ? "canvaskit/chromium/" : "canvaskit/";

const FIRST_PAINT = [
  "assets/FontManifest.json",
  "assets/fonts/MaterialIcons-Regular.otf",
  "assets/fonts/Nunito-600.ttf",
  "assets/fonts/Nunito-900.ttf",
  "assets/fonts/roboto.woff2",
];

// Safari restores a Flutter page from its back/forward cache with the drawing stopped for good.
addEventListener("pageshow", (event) => {
  if (event.persisted && navigator.vendor.startsWith("Apple")) location.reload();
});

/** `files` has `response(name)` and `runScript(name)`, both async; `settings` are Flet's. */
export async function startRenderer(files, settings) {
  window.flet = { routeUrlStrategy: "hash", saveFile, ...settings };
  hideInvalidLanguages();
  const running = step(2e6);
  const engine = new Promise((resolve) => {
    window._flutter = { loader: { didCreateEngineInitializer: resolve } };
  });
  window.flutterCanvasKitLoaded = loadCanvasKit(files);
  const script = files.runScript("main.dart.js");
  for (const name of FIRST_PAINT) answerFetch(new URL(name, ROOT), files.response(name));
  await Promise.all([script, window.flutterCanvasKitLoaded]);
  const runner = await (await engine).initializeEngine({
    hostElement: document.getElementById("app"),
    renderer: "canvaskit",
    assetBase: ROOT.href,
    fontFallbackBaseUrl: `${ROOT}assets/fonts/fallback/`,
  });
  await runner.runApp();
  running(1);
}

/** Flutter won't start if one of the browser's languages isn't a valid tag, such as "C". */
function hideInvalidLanguages() {
  const valid = navigator.languages.filter((tag) => {
    try {
      return new Intl.Locale(tag);
    } catch {
      return false;
    }
  });
  if (valid.length === navigator.languages.length) return;
  if (valid.length === 0) valid.push("en");
  Object.defineProperties(navigator, { languages: { value: valid }, language: { value: valid[0] } });
}

async function loadCanvasKit(files) {
  const [compiled, glue] = await Promise.all([
    WebAssembly.compileStreaming(files.response(`${CANVASKIT}canvaskit.wasm`)),
    import(new URL(`${CANVASKIT}canvaskit.js`, ROOT)),
  ]);
  window.flutterCanvasKit = await new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(compiled, imports).then((instance) => done(instance, compiled), reject);
      return {};
    };
    glue.default({ instantiateWasm }).then(resolve, reject);
  });
  return window.flutterCanvasKit;
}

export function addScript(url) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url, onload: resolve });
    script.onerror = () => reject(new Error(phrase("A part of it didn't download.")));
    document.head.append(script);
  });
}

/** Resolves when Flutter has had the chance to draw what it was just sent. */
export function nextPaint() {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}
