"""Remakes assets/art/small from the drawings. Run it after changing one: `python -m tools.make_sprites`.

Flutter fills every path of an SVG again in every frame, so a screen full of small ones is slow.
"""

import base64
import hashlib
import io

import imagequant
from PIL import Image, PngImagePlugin
from playwright.sync_api import sync_playwright

from tests.browser.driver import launch_options
from views.shell.assets import ASSETS
from views.widgets.basics.art import SPRITE_HEIGHTS

HEIGHT = 4 * max(SPRITE_HEIGHTS)
COLOURS = 32
ART = ASSETS / "art"

with sync_playwright() as playwright:
    page = playwright.chromium.launch(**launch_options()).new_page()
    (ART / "small").mkdir(exist_ok=True)
    for drawing in sorted(set(ART.glob("*.svg")) - {ART / "confetti.svg"}):
        source = drawing.read_bytes()
        page.set_content(
            f'<img height={HEIGHT} src="data:image/svg+xml;base64,{base64.b64encode(source).decode()}">'
        )
        picture = Image.open(io.BytesIO(page.locator("img").screenshot(omit_background=True))).convert("RGBA")
        made_from = PngImagePlugin.PngInfo()
        made_from.add_text("Source", hashlib.sha256(source).hexdigest())
        for height in SPRITE_HEIGHTS:
            small = picture.resize((round(picture.width * height / HEIGHT), height), Image.Resampling.HAMMING)
            file = ART / "small" / f"{drawing.stem}-{height}.png"
            few = imagequant.quantize_pil_image(small, dithering_level=0, max_colors=COLOURS)
            few.putpalette(few.getpalette("RGBA")[: 4 * COLOURS], "RGBA")
            few.save(file, optimize=True, pnginfo=made_from)
