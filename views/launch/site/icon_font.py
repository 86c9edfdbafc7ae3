"""Cuts the Material icon font, which has thousands of icons, down to those that the app names."""

import io
import re
from collections.abc import Iterable

from fontTools import subset
from fontTools.ttLib import TTFont

from views.launch.site.cache import cached
from views.launch.site.errors import SiteError

# Flutter draws these by itself, in the menu of a text selection.
_FLUTTERS_OWN = {"MORE_VERT", "ARROW_BACK"}


def with_only_the_icons_of(python: Iterable[bytes], font: bytes) -> bytes:
    source = b"\n".join(python).decode()
    opened = TTFont(io.BytesIO(font), recalcTimestamp=False)
    points = {glyph.removesuffix("_baseline").upper(): point for point, glyph in opened.getBestCmap().items()}
    needed = {*re.findall(r"\bIcons\.([A-Z_0-9]+)", source), *_FLUTTERS_OWN}
    if unknown := sorted(needed - points.keys()):
        raise SiteError(f"The icon font has no glyph called {', '.join(unknown)}.")
    # `Icons` may go by another name, and a spare glyph costs less than a blank button.
    possible = points.keys() & re.findall(r"\.([A-Z_0-9]+)\b", source)
    kept = sorted(points[icon] for icon in needed | possible)
    return cached("icons", font + repr(kept).encode(), lambda: _cut(opened, kept))


def _cut(opened: TTFont, code_points: list[int]) -> bytes:
    subsetter = subset.Subsetter(subset.Options(name_IDs=["*"]))
    subsetter.populate(unicodes=code_points)
    subsetter.subset(opened)
    opened.save(output := io.BytesIO())
    return output.getvalue()
