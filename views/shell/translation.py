"""A language other than English: its words from a gettext catalogue, and the rest from CLDR.

The offline site has only those parts of CLDR that views/launch/site/languages.py names.
"""

import io
from collections.abc import Sequence
from datetime import date, time
from decimal import Decimal
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale, dates, lists, numbers

from companion.words import Language

SOURCE, COMPILED = "messages.po", "messages.mo"


def compiled_catalogue(folder: Path) -> bytes:
    """The offline site has only the compiled form. Anywhere else one is an editor's, and may be stale."""
    if not (folder / SOURCE).exists():
        return (folder / COMPILED).read_bytes()
    from babel.messages import mofile, pofile  # which the offline site doesn't have

    with (folder / SOURCE).open("rb") as source:
        catalogue = pofile.read_po(source)
    catalogue.creation_date = catalogue.revision_date = "unknown"  # or each build would differ
    mofile.write_mo(output := io.BytesIO(), catalogue)
    return output.getvalue()


class Translation(Language):
    def __init__(self, tag: str, catalogue: bytes) -> None:
        self.tag = tag
        self._words = GNUTranslations(io.BytesIO(catalogue))
        self._locale = Locale(tag)

    def message(self, english: str, context: str | None) -> str:
        return self._words.pgettext(context, english) if context else self._words.gettext(english)

    def counted(self, one: str, many: str, number: int) -> str:
        return self._words.ngettext(one, many, abs(number))  # its rules are for no negative number

    def listed(self, items: Sequence[str]) -> str:
        return lists.format_list(items, locale=self._locale)

    def day(self, day: date) -> str:
        return _drawable(dates.format_skeleton("yMMMd", day, locale=self._locale))

    def month(self, day: date) -> str:
        return _drawable(dates.format_skeleton("yMMMM", day, locale=self._locale))

    def short_month(self, day: date) -> str:
        return dates.format_date(day, "LLL", locale=self._locale)

    def time_of_day(self, moment: time) -> str:
        return _drawable(dates.format_time(moment, "short", locale=self._locale))

    # Both are rounded as the English is, so that every phone at a table shows the same digits.

    def number(self, number: float, decimals: int) -> str:
        pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
        return _drawable(numbers.format_decimal(f"{number:.{decimals}f}", pattern, locale=self._locale))

    def percent(self, share: float) -> str:
        return _drawable(numbers.format_percent(Decimal(f"{share * 100:.0f}") / 100, locale=self._locale))


def _drawable(text: str) -> str:
    """Our font has no narrow no-break space."""
    return text.replace("\u202f", "\u00a0")
