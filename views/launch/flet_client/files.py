"""The files that we take from inside flet-web. Its own page would fetch several times as much."""

from importlib import resources
from pathlib import Path

FLET_WEB = Path(str(resources.files("flet_web"))) / "web"
PYODIDE = FLET_WEB / "pyodide"
OUR_SCRIPTS = Path(__file__).with_name("web")  # served beside those of assets/web

ICON_FONT = "assets/fonts/MaterialIcons-Regular.otf"
TAKEN = (
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "canvaskit/chromium/canvaskit.js",
    "canvaskit/chromium/canvaskit.wasm",
    "assets/AssetManifest.bin.json",
    ICON_FONT,
    "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
)
WAKE_LOCK = "assets/packages/wakelock_plus/assets/no_sleep.js"
LARGE = ("main.dart.js", "canvaskit/canvaskit.wasm", "canvaskit/chromium/canvaskit.wasm")

# Replaces Flet's font manifest, so that our font is loaded for the first paint.
FONT_MANIFEST = [
    {"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]},
    # Flutter won't start without a Roboto.
    {"family": "Roboto", "fonts": [{"asset": "fonts/roboto.woff2"}]},
    {
        "family": "Nunito",
        "fonts": [{"asset": f"fonts/Nunito-{weight}.ttf", "weight": weight} for weight in (600, 900)],
    },
]
