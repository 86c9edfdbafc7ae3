"""The files of the web client, which the served app and the offline site share."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

from views.launch.flutter import FLET_WEB, patched_script
from views.resources import ASSETS

WEB = ASSETS / "web"

# A file's content is read, or made, only when someone wants it.
Files = dict[str, Callable[[], bytes]]

# Ours, because the standard library's answers come from the system and can be wrong on Windows.
MEDIA_TYPES = {
    ".frag": "application/octet-stream",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".otf": "font/otf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}

_FROM_FLET = (
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "canvaskit/chromium/canvaskit.js",
    "canvaskit/chromium/canvaskit.wasm",
    "assets/AssetManifest.bin.json",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/fonts/roboto.woff2",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
)

_FONT_MANIFEST = [
    {"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]},
    # Flutter won't start without a Roboto.
    {"family": "Roboto", "fonts": [{"asset": "fonts/roboto.woff2"}]},
    {
        "family": "Nunito",
        "fonts": [{"asset": f"fonts/Nunito-{weight}.ttf", "weight": weight} for weight in (600, 900)],
    },
]

# These are for `flet build`; no page shows them.
_NATIVE_ONLY = ("icons/icon-1024.png", "icons/splash.png")


def client_files(mode: str) -> Files:
    """Every file but the page, by its address. `mode` is the folder of scripts: "served" or "site"."""
    paths = {
        **{name: FLET_WEB / name for name in _FROM_FLET},
        **_found(WEB, "*.js", "manifest.json", f"{mode}/*.js"),
        **_found(ASSETS, "art/*.svg", "art/small/*.png", "icons/*.png", "sounds/*.wav"),
        **{f"assets/{name}": path for name, path in _found(ASSETS, "fonts/*.*", "fonts/fallback/*").items()},
    }
    del paths["assets/fonts/fallback.json"]
    return {
        **{name: path.read_bytes for name, path in paths.items() if name not in _NATIVE_ONLY},
        "main.dart.js": patched_script,
        "assets/FontManifest.json": json.dumps(_FONT_MANIFEST).encode,
    }


def index_page(mode: str, build: Mapping[str, object]) -> bytes:
    """The page. Its scripts read `build`, whose "sizes" are what the progress bar counts up to."""
    page = (WEB / "index.html").read_text(encoding="utf-8")
    scripts = sorted(_found(WEB, "*.js", f"{mode}/*.js"))
    # Named up front, so that the browser needn't find them one import at a time.
    preloads = (f'<link rel="modulepreload" href="{name}">' for name in scripts if "worker" not in name)
    page = page.replace("<!-- preloads -->", "\n  ".join(preloads))
    page = page.replace("{{mode}}", mode)
    return page.replace('"{{build}}"', json.dumps(build, separators=(",", ":"))).encode()


def is_compressed(name: str) -> bool:
    return name.endswith((".png", ".woff2"))


def _found(folder: Path, *patterns: str) -> dict[str, Path]:
    paths = (path for pattern in patterns for path in sorted(folder.glob(pattern)))
    return {path.relative_to(folder).as_posix(): path for path in paths}
