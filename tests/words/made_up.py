"""A language for tests: every extracted phrase in Cyrillic letters, so that any Latin letter was missed.

`python -m tests.words.made_up FLAGS` serves the app with it, to browsers that ask for Ukrainian.
"""

import io
import re
import string
import sys
from functools import cache

from babel import dates, lists, numbers
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from companion.catalogue import BOXED
from companion.meow.log import AUGMENT_NAMES, CARD_NAMES, KIND_NAMES
from companion.riches.moves import CAREERS, POOR_RAT
from companion.riches.names import title
from companion.words import Language
from tools.words import TEMPLATE
from views.launch.cli import main
from views.shell.language import LANGUAGES
from views.shell.theme import APP_NAME

TAG = "uk"
LETTERS = "абцдефгхийклмнопщрстувшжыз"
CYRILLIC = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())
# The names of games and cards stay as they are printed.
PRINTED = [
    APP_NAME,
    *(listing.title for listing in BOXED.values()),
    *CARD_NAMES.values(),
    *AUGMENT_NAMES.values(),
    KIND_NAMES["army"],
    *map(title, (*CAREERS, POOR_RAT)),
]


def disguised(english):
    return "".join(
        part if part.startswith("{") else part.translate(CYRILLIC) for part in re.split(r"(\{\w+\})", english)
    )


def english_in(text):
    for name in PRINTED:
        text = text.replace(name, "")
    return re.findall("[A-Za-z]+", re.sub(r"http\S+", "", text))


class MadeUp(Language):
    """Made as a real one would be: from the template, through a compiled gettext catalogue."""

    def __init__(self):
        catalogue, self._page = Catalog(locale=TAG, fuzzy=False), {}
        with TEMPLATE.open("rb") as template:
            messages = [message for message in read_po(template) if message.id]
        for message in messages:
            if message.pluralizable:
                one, many = map(disguised, message.id)
                catalogue.add(message.id, (one, many, many + "ъ"), context=message.context)
            else:
                catalogue.add(message.id, disguised(message.id), context=message.context)
            if any(file.endswith((".js", ".html")) for file, _ in message.locations):
                self._page[message.id] = disguised(message.id)
        write_mo(compiled := io.BytesIO(), catalogue)
        self._translations = Translations(io.BytesIO(compiled.getvalue()))

    def message(self, english, context):
        return (
            self._translations.pgettext(context, english) if context else self._translations.gettext(english)
        )

    def counted(self, one, many, number):
        return self._translations.ngettext(one, many, number)

    def listed(self, items):
        return lists.format_list(items, locale=TAG)

    def day(self, day):
        return dates.format_date(day, locale=TAG)

    def month(self, day):
        return dates.format_skeleton("yMMMM", day, locale=TAG)

    def short_month(self, day):
        return dates.format_date(day, "LLL", locale=TAG)

    def number(self, number, decimals):
        return numbers.format_decimal(round(number, decimals), locale=TAG)

    def page_words(self):
        return self._page


made_up = cache(MadeUp)

if __name__ == "__main__":
    LANGUAGES[TAG] = made_up()
    sys.exit(main())
