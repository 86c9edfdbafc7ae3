"""Scripts that make a test's browser keep another device's rules. They run before the app's own."""

from pathlib import Path

IPHONE = Path(__file__).with_name("iphone.js").read_text(encoding="utf-8")
# Which makes the page take the renderer that Safari and Firefox get.
NO_IMAGE_DECODER = "delete window.ImageDecoder"
# `loseGraphics()` does what a phone does to a page in the background, and says whether there were any.
GRAPHICS_CONTEXTS = """{
    const contexts = [];
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
        const real = prototype.getContext;
        prototype.getContext = function (kind, ...rest) {
            const context = real.call(this, kind, ...rest);
            if (context && kind.startsWith("webgl")) contexts.push(context);
            return context;
        };
    }
    const lose = (context) => context.getExtension("WEBGL_lose_context")?.loseContext();
    window.loseGraphics = () => contexts.splice(0).map(lose).length > 0;
}"""
