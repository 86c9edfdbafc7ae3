"""What the cards are called."""

import re
from itertools import count

from companion.riches.moves import CAREERS, POOR_RAT, CardFields
from companion.riches.state import Sewer
from companion.words import joined, phrase, phrase_in, plural

_PLAIN: dict[str, str] = {
    "enterprise": phrase_in("bought, sold or moved", "an enterprise"),
    "bundle": phrase_in("bought, sold or moved", "a bundle"),
    "flush": phrase("the Flush"),
}
# A career needs a name, so an unnamed one is called "#1", "#2"... Older records have "Career 1".
_NUMBERED = re.compile(r"(?:#|Career )([1-9][0-9]*)")


def title(name: str) -> str:
    """A known card's name as it is printed; any other is the table's own text."""
    return name.replace("-", " ").title() if name in (*CAREERS, POOR_RAT) else name


def career_title(name: str) -> str:
    numbered = _NUMBERED.fullmatch(name)
    return phrase("Career {number}", number=numbered[1]) if numbered else title(name)


def unnamed_career(sewer: Sewer) -> str:
    held = (_NUMBERED.fullmatch(card.name or "") for rat in sewer.rats for card in rat.holding("career"))
    taken = {int(numbered[1]) for numbered in held if numbered}
    return f"#{next(number for number in count(1) if number not in taken)}"


def named_by_the_table(name: str) -> bool:
    return name not in (*CAREERS, POOR_RAT) and not _NUMBERED.fullmatch(name)


def some_pipes(pipes: int) -> str:
    return plural("{n} pipe", "{n} pipes", pipes)


def describe(card: CardFields) -> str:
    if card.card == "pipes":
        return some_pipes(card.pipes or 0)
    if card.name:
        words = career_title(card.name) if card.card == "career" else title(card.name)
    else:
        words = _PLAIN.get(card.card) or phrase_in("bought, sold or moved", "a card")
    return joined(" ", (words, f"(+{card.income})")) if card.income else words
