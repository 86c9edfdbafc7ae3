"""Cuts the Material icon font, which has thousands of icons, down to those that the app names."""

import io
import re
from collections.abc import Iterable

from views.launch.cache import cached

# Flutter draws these by itself, in the menu of a text selection.
_FLUTTERS_OWN = {"MORE_VERT", "ARROW_BACK"}


class UnknownIcon(Exception):
    pass


def with_only_the_icons_of(python: Iterable[bytes], font: bytes) -> bytes:
    source = b"\n".join(python).decode()
    needed = {*re.findall(r"\bIcons\.([A-Z_0-9]+)", source), *_FLUTTERS_OWN}
    # Also keep any `.NAME` that is an icon, since `Icons` may have an alias, as in `ICONS.TV_ROUNDED`.
    possible = set(re.findall(r"\.([A-Z_0-9]+)\b", source))
    key = font + repr([sorted(needed), sorted(possible)]).encode()
    return cached("icons", key, lambda: _cut(font, needed, possible))


def _cut(font: bytes, needed: set[str], possible: set[str]) -> bytes:
    from fontTools import subset, ttLib  # imported late, for a quicker start

    opened = ttLib.TTFont(io.BytesIO(font), recalcTimestamp=False)
    points = {glyph.removesuffix("_baseline").upper(): point for point, glyph in opened.getBestCmap().items()}
    if unknown := sorted(needed - points.keys()):
        raise UnknownIcon(f"The icon font has no glyph called {', '.join(unknown)}.")
    subsetter = subset.Subsetter(subset.Options(name_IDs=["*"]))
    subsetter.populate(unicodes=[points[icon] for icon in (needed | possible) & points.keys()])
    subsetter.subset(opened)
    opened.save(output := io.BytesIO())
    return output.getvalue()
