"""Remake assets/fonts from open-licence npm packages: `python tools/make_fonts.py`. Needs npm.

Flutter fetches a fallback font when a text has a character that no loaded font draws. This writes
those fonts, and the table of which draws what, which takes the place of Flutter's own in
views/launch/flet_client/edits.py.
"""

import io
import itertools
import json
import math
import re
import shutil
import subprocess
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "assets" / "fonts"
FALLBACK = FONTS / "fallback"
CODE_POINTS = 0x110000
FLAG_PARTS = set(range(0x1F1E6, 0x1F200))
NUNITO = "@expo-google-fonts/nunito@0.4.2"
EMOJI = "@fontsource/noto-color-emoji@5.3.2"


@dataclass(frozen=True)
class Family:
    # Flutter goes by these names: it needs a "Noto Sans Symbols", and prefers JP on a Japanese phone.
    name: str
    version: str
    slices: str
    weight: int = 600
    # Han characters have a Japanese form and a Chinese one. Elsewhere, one font a character is enough.
    overlaps: bool = False

    @property
    def slug(self) -> str:
        return self.name.lower().replace(" ", "-")


FAMILIES = [
    Family("Noto Sans", "5.3.1", "(latin|cyrillic|greek)(-ext)?|vietnamese"),
    Family("Noto Sans Arabic", "5.3.0", "arabic"),
    Family("Noto Sans Hebrew", "5.3.0", "hebrew"),
    Family("Noto Sans Thai", "5.3.0", "thai"),
    Family("Noto Sans Devanagari", "5.3.0", "devanagari"),
    Family("Noto Sans Symbols", "5.3.0", "symbols"),
    Family("Noto Sans SC", "5.3.1", r"\d+", overlaps=True),
    Family("Noto Sans JP", "5.3.1", r"\d+", overlaps=True),
    Family("Noto Sans TC", "5.3.0", r"\d+"),
    Family("Noto Sans KR", "5.3.0", r"\d+"),
]


def unpack(package: str, wanted: str) -> dict[str, bytes]:
    """The package's files whose base name matches, by that name."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            return {
                Path(member.name).name: file.read()
                for member in archive
                if re.fullmatch(wanted, Path(member.name).name) and (file := archive.extractfile(member))
            }


def characters(font: bytes) -> set[int]:
    return set(TTFont(io.BytesIO(font)).getBestCmap())


def cut(font: bytes, keep: set[int]) -> bytes:
    options = subset.Options(layout_features=["*"], name_IDs=["*"], hinting=False)
    options.drop_tables.append("SVG")  # The emoji are there twice, and the renderer reads COLR.
    opened = TTFont(io.BytesIO(font), recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=keep)
    subsetter.subset(opened)
    opened.save(output := io.BytesIO())
    return output.getvalue()


def write_nunito() -> None:
    files = unpack(NUNITO, r"Nunito_(600SemiBold|900Black)\.ttf|LICENSE_FONT")
    (FONTS / "Nunito-LICENSE.txt").write_bytes(files.pop("LICENSE_FONT"))
    for name, font in files.items():
        (FONTS / f"Nunito-{name[7:10]}.ttf").write_bytes(cut(font, characters(font)))


def letter_widths() -> dict[str, str]:
    """The heavier Nunito's letters by their width in ems, for views/widgets/basics/measure.py."""
    font = TTFont(FONTS / "Nunito-900.ttf")
    letters: dict[float, str] = defaultdict(str)
    for point, glyph in sorted(font.getBestCmap().items()):
        # To a fiftieth, and up unless it is only just over: too wide a guess never cuts a word.
        letters[math.ceil(font["hmtx"][glyph][0] / font["head"].unitsPerEm * 50 - 0.25) / 50] += chr(point)
    return {f"{width:.2f}": letters[width] for width in sorted(letters)}


def write_widths() -> None:
    table = json.dumps(letter_widths(), ensure_ascii=False, indent=0)
    (FONTS / "widths.json").write_text(table + "\n", encoding="utf-8")


def write_emoji() -> Iterator[tuple[str, str, set[int]]]:
    files = unpack(EMOJI, r"noto-color-emoji-emoji-400-normal\.woff2|LICENSE")
    (FALLBACK / "noto-color-emoji-LICENSE.txt").write_bytes(files.pop("LICENSE"))
    (font,) = files.values()
    # Only flags can be split off: the parts of any other joined emoji must be in one font.
    for part, keep in ("main", characters(font) - FLAG_PARTS), ("flags", FLAG_PARTS):
        (FALLBACK / f"noto-color-emoji-{part}.woff2").write_bytes(cut(font, keep))
        yield f"Noto Color Emoji {part}", f"noto-color-emoji-{part}.woff2", keep


def write_family(family: Family, covered: set[int]) -> Iterator[tuple[str, str, set[int]]]:
    ending = f"-{family.weight}-normal.woff2"
    files = unpack(
        f"@fontsource/{family.slug}@{family.version}", f"{family.slug}-({family.slices}){ending}|LICENSE"
    )
    (FALLBACK / f"{family.slug}-LICENSE.txt").write_bytes(files.pop("LICENSE"))
    for source, font in sorted(files.items()):
        drawn = characters(font)
        # A script's joiners and marks must stay beside its letters, so only the numbered slices are cut.
        if family.slices == r"\d+" and not family.overlaps and drawn & covered:
            drawn -= covered
            font = cut(font, drawn) if drawn else b""
        if drawn:
            stem = source.removesuffix(ending)
            (FALLBACK / f"{stem}.woff2").write_bytes(font)
            yield f"{family.name} {stem.removeprefix(family.slug + '-')}", f"{stem}.woff2", drawn


def number(value: int, zero: str) -> str:
    """Flutter's code for a number: decimal digits for the 26s, then a letter for the rest."""
    return f"{value // 26 or ''}{chr(ord(zero) + value % 26)}"


def encode(coverage: list[set[int]]) -> dict[str, str]:
    """Flutter's two tables: the sets of fonts, and which set serves each run of code points."""
    fonts_of: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for index, drawn in enumerate(coverage):
        for character in drawn:
            fonts_of[character] += (index,)
    sets: dict[tuple[int, ...], int] = {}
    runs = ""
    for fonts, run in itertools.groupby(fonts_of.get(point, ()) for point in range(CODE_POINTS)):
        length = len(list(run))
        runs += (number(length - 2, "a") if length > 1 else "") + number(
            sets.setdefault(fonts, len(sets)), "A"
        )
    gaps = ("".join(number(b - a - 1, "a") for a, b in itertools.pairwise((-1, *fonts))) for fonts in sets)
    return {"sets": ",".join(gaps), "runs": runs}


def main() -> None:
    shutil.rmtree(FALLBACK, ignore_errors=True)
    FALLBACK.mkdir(parents=True)
    write_nunito()
    write_widths()
    fonts = list(write_emoji())
    emoji = set().union(*(drawn for _, _, drawn in fonts))
    covered = set(emoji)
    for family in FAMILIES:
        for name, file, drawn in write_family(family, covered):
            name = name.removesuffix(" symbols")
            fonts.append((name, file, drawn - {point for point in emoji if point > 0xFFFF}))
            covered |= drawn
    table = {"fonts": [font[:2] for font in fonts], **encode([drawn for _, _, drawn in fonts])}
    (FONTS / "fallback.json").write_text(json.dumps(table) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
