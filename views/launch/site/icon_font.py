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
    named = {name.decode() for source in python for name in re.findall(rb"\bIcons\.([A-Z_0-9]+)", source)}
    icons = sorted(named | _FLUTTERS_OWN)
    return cached("icons", font + " ".join(icons).encode(), lambda: _cut(font, icons))


def _cut(font: bytes, icons: list[str]) -> bytes:
    opened = TTFont(io.BytesIO(font), recalcTimestamp=False)
    points = {glyph.removesuffix("_baseline").upper(): point for point, glyph in opened.getBestCmap().items()}
    if unknown := [icon for icon in icons if icon not in points]:
        raise SiteError(f"The icon font has no glyph called {', '.join(unknown)}.")
    subsetter = subset.Subsetter(subset.Options(name_IDs=["*"]))
    subsetter.populate(unicodes=[points[icon] for icon in icons])
    subsetter.subset(opened)
    opened.save(output := io.BytesIO())
    return output.getvalue()
