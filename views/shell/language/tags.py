"""The languages that the app speaks."""

import re
from collections.abc import Iterable
from functools import cache

from companion.words import ENGLISH, Language
from views.shell.assets import ASSETS
from views.shell.language.catalogue import read_catalogue

TRANSLATIONS = ASSETS / "translations"
# Each language is named in itself, so that its speakers can find it whatever language is showing.
LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt": "Português",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "uk": "Українська",
}
TRANSLATED = tuple(tag for tag in LANGUAGES if tag != ENGLISH.tag)


@cache
def language_for(tag: str) -> Language:
    if tag not in TRANSLATED:
        return ENGLISH
    from views.shell.language.translation import Translation  # English needs no Babel

    return Translation(tag, read_catalogue(TRANSLATIONS / tag))


def best_language(wanted: Iterable[str]) -> Language:
    """The first of `wanted` that the app has, or else English. An entry may look like "es-MX;q=0.9"."""
    tags = (re.split("[-_;]", entry.strip())[0].lower() for entry in wanted)
    return language_for(next((tag for tag in tags if tag in LANGUAGES), ENGLISH.tag))
