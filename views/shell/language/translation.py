"""A language other than English: its words from a gettext catalogue, and the rest from CLDR.

The offline site has only those parts of CLDR that views/launch/site/languages.py names.
"""

import re
from collections.abc import Sequence
from datetime import date, time
from decimal import Decimal

from babel import Locale, dates, lists, numbers

from companion.words import Language
from views.shell.language.catalogue import Catalogue

PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
# Spanish "y" becomes "e" before an i sound, as in "Ana e Iván". CLDR's list patterns don't do that.
_SOUNDS_LIKE_Y = re.compile("[ií]|h[ií](?![aeo])", re.IGNORECASE)


class Translation(Language):
    def __init__(self, tag: str, catalogue: Catalogue) -> None:
        self.tag = tag
        self._catalogue = catalogue
        self._locale = Locale(tag)
        # Catalogues have only the plural forms that 0 to 100 use, and none for fractions or millions.
        taken = set(map(self._locale.plural_form, range(101)))
        self._forms = {name: at for at, name in enumerate(one for one in PLURAL_CATEGORIES if one in taken)}

    def message(self, english: str, context: str | None) -> str:
        return self._catalogue.get((context, english), (english,))[0]

    def counted(self, one: str, many: str, number: int) -> str:
        forms = self._catalogue.get((None, one))
        return forms[self.form_for(number)] if forms else super().counted(one, many, number)

    def form_for(self, number: int) -> int:
        return self._forms.get(self._locale.plural_form(number), len(self._forms) - 1)

    def listed(self, items: Sequence[str]) -> str:
        words = lists.format_list(items, locale=self._locale)
        if self.tag == "es" and len(items) > 1 and _SOUNDS_LIKE_Y.match(items[-1]):
            return f"{words.removesuffix(f' y {items[-1]}')} e {items[-1]}"
        return words

    def day(self, day: date) -> str:
        return _drawable(dates.format_skeleton("yMMMd", day, locale=self._locale))

    def month(self, day: date) -> str:
        return _drawable(dates.format_skeleton("yMMMM", day, locale=self._locale))

    def short_month(self, day: date) -> str:
        return dates.format_date(day, "LLL", locale=self._locale)

    def time_of_day(self, moment: time) -> str:
        return _drawable(dates.format_time(moment, "short", locale=self._locale))

    # `number` and `percent` round as the English does, so every phone shows the same digits.

    def number(self, number: float, decimals: int) -> str:
        pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
        return _drawable(numbers.format_decimal(f"{number:.{decimals}f}", pattern, locale=self._locale))

    def percent(self, share: float) -> str:
        return _drawable(numbers.format_percent(Decimal(f"{share * 100:.0f}") / 100, locale=self._locale))


def _drawable(text: str) -> str:
    """Replace the narrow no-break space, which our font lacks, with an ordinary no-break space."""
    return text.replace("\u202f", "\u00a0")
