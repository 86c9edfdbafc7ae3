"""Text for players. A phrase is its English text, and can be said again in any other language.

Babel extracts the literal arguments of `phrase`, `phrase_in` and `plural`. Joining phrases with `+`
or an f-string leaves plain English, so a sentence is one phrase with named blanks.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, time
from typing import Any, Self


class Language:
    """English. Any other language overrides what it says differently."""

    tag = "en"

    def message(self, english: str, context: str | None) -> str:
        return english

    def counted(self, one: str, many: str, number: int) -> str:
        return one if number == 1 else many

    def listed(self, items: Sequence[str]) -> str:
        *rest, last = items or [""]
        return f"{', '.join(rest)} and {last}" if rest else last

    def day(self, day: date) -> str:
        return f"{day.day} {day:%b %Y}"

    def month(self, day: date) -> str:
        return f"{day:%B %Y}"

    def short_month(self, day: date) -> str:
        return f"{day:%b}"

    def time_of_day(self, moment: time) -> str:
        return f"{moment:%H:%M}"

    def number(self, number: float, decimals: int) -> str:
        return f"{number:,.{decimals}f}"

    def percent(self, share: float) -> str:
        return f"{share:.0%}"


ENGLISH = Language()


class Phrase(str):
    """Made by the functions below. `recipe(language, *parts)` gives its text."""

    recipe: Callable[..., str]
    parts: tuple[Any, ...]

    def __new__(cls, recipe: Callable[..., str], *parts: Any) -> Self:
        made = super().__new__(cls, recipe(ENGLISH, *parts))
        made.recipe, made.parts = recipe, parts
        return made

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        return type(self), (self.recipe, *self.parts)


def in_language(words: object, language: Language) -> str:
    """Translate a phrase. Anything else, such as a name or a number, is only turned into text."""
    if language is not ENGLISH and isinstance(words, Phrase):
        return words.recipe(language, *words.parts)
    return str(words)


def phrase(english: str, /, **blanks: object) -> Phrase:
    return Phrase(_message, english, None, blanks)


def phrase_in(context: str, english: str, /, **blanks: object) -> Phrase:
    """For a word that means different things in different places, and may be translated differently."""
    return Phrase(_message, english, context, blanks)


def plural(one: str, many: str, n: int, /, **blanks: object) -> Phrase:
    """The number that chooses the form fills the blank `{n}`."""
    return Phrase(_counted, one, many, blanks | {"n": n})


def listed(items: Iterable[str]) -> Phrase:
    return Phrase(_listed, tuple(items))


def joined(separator: str, items: Iterable[object]) -> Phrase:
    """Whole sentences, or the entries of a label, one after another. Empty ones are left out."""
    return Phrase(_joined, separator, tuple(item for item in items if item != ""))


def reshaped(change: Callable[[str], str], words: str) -> Phrase:
    """A change of capitals, punctuation or length, made after translation."""
    return Phrase(_reshaped, change, words)


def sentence(words: str) -> Phrase:
    return reshaped(_capitalised, words)


def day(when: date) -> Phrase:
    return Phrase(_written, "day", when)


def month(when: date) -> Phrase:
    """The month with its year, such as "March 2026"."""
    return Phrase(_written, "month", when)


def short_month(when: date) -> Phrase:
    return Phrase(_written, "short_month", when)


def time_of_day(when: time) -> Phrase:
    return Phrase(_written, "time_of_day", when)


def figure(number: float, decimals: int = 0) -> Phrase:
    """A number with its thousands and its decimals marked."""
    return Phrase(_written, "number", number, decimals)


def percent(share: float) -> Phrase:
    return Phrase(_written, "percent", share)


def words_of(error: BaseException) -> str:
    """An error's text. Unlike `str(error)`, this keeps a phrase translatable."""
    return error.args[0] if len(error.args) == 1 and isinstance(error.args[0], str) else str(error)


def _message(language: Language, english: str, context: str | None, blanks: Mapping[str, object]) -> str:
    return _filled(language, language.message(english, context), blanks)


def _counted(language: Language, one: str, many: str, blanks: Mapping[str, Any]) -> str:
    return _filled(language, language.counted(one, many, blanks["n"]), blanks)


def _filled(language: Language, pattern: str, blanks: Mapping[str, object]) -> str:
    if not blanks:
        return pattern
    return pattern.format_map({name: in_language(value, language) for name, value in blanks.items()})


def _listed(language: Language, items: Sequence[str]) -> str:
    return language.listed([in_language(item, language) for item in items])


def _joined(language: Language, separator: str, items: Sequence[object]) -> str:
    if separator == _COLON:
        separator = in_language(_COLON, language)
    return separator.join(in_language(item, language) for item in items)


def _reshaped(language: Language, change: Callable[[str], str], words: str) -> str:
    return change(in_language(words, language))


def _written(language: Language, kind: str, *values: object) -> str:
    text: str = getattr(language, kind)(*values)
    return text


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


_COLON = phrase("{label}: {value}", label="", value="")  # French puts a space before it
