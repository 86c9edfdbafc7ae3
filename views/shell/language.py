"""The languages that the app speaks."""

import re

from companion.words import ENGLISH, Language

LANGUAGES: dict[str, Language] = {"en": ENGLISH}


def best_language(accepted: str) -> Language:
    """The first that we have of those in a browser's Accept-Language, which lists the best first."""
    wanted = (re.split("[-;]", entry.strip())[0].lower() for entry in accepted.split(","))
    return next((LANGUAGES[tag] for tag in wanted if tag in LANGUAGES), ENGLISH)
