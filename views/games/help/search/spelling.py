"""Splitting text into terms, and recognising typos, in any script."""

import re
import unicodedata
from collections.abc import Sequence

# Thai, Lao, Burmese, Khmer, kana, Chinese characters and Hangul, where spaces don't mark off each word.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_RUNS = re.compile(f"([{_UNSPACED}]+)|([^ {_UNSPACED}]+)")
# Letters that Unicode doesn't take apart into a plain one and an accent.
_PLAIN = str.maketrans("øłđı", "oldi")


def folded(text: str) -> str:
    """`text` without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    kept = (
        letter if unicodedata.category(letter)[0] in "LMN" else " "
        for letter in letters
        if not unicodedata.combining(letter)
    )
    return unicodedata.normalize("NFC", "".join(kept))


def is_unspaced(text: str) -> bool:
    return bool(re.match(f"[{_UNSPACED}]", text))


def terms(text: str) -> list[str]:
    """Split text into words. In a script without spaces, each pair of adjacent characters is a term."""
    found: list[str] = []
    for run, word in _RUNS.findall(folded(text)):
        found += [word] if word else [run[at : at + 2] for at in range(max(1, len(run) - 1))]
    return found


def entries(listing: str) -> Sequence[str]:
    """Split a list at its commas, including the Chinese and Arabic ones."""
    return [entry for entry in re.split("[,，、،]", listing) if entry.strip()]


def within(slips: int, typed: str, meant: str) -> bool:
    """Whether `typed` is within `slips` typos of `meant`: an extra, missing, wrong or swapped letter."""
    if abs(len(typed) - len(meant)) > slips:
        return False
    while typed and meant and typed[0] == meant[0]:
        typed, meant = typed[1:], meant[1:]
    if not typed or not meant:
        return True
    mended = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[1::-1]:
        mended.append((typed[2:], meant[2:]))
    return slips > 0 and any(within(slips - 1, *pair) for pair in mended)
