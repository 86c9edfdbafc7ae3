"""A user's file as JSON: any encoding that editors save, with limits that are checked before they cost."""

import json
import math
import re
from collections.abc import Callable

from companion.faults import quoted
from companion.reading import Malformed, squash
from companion.record import MOST_MOVES
from companion.words import figure, phrase

LARGEST_FILE = 50 * 1024 * 1024
DEEPEST_NESTING = 32
# More than 50 MB of the shortest moves come to. Parsing 50 MB of empty brackets would take gigabytes.
MOST_BRACKETS = 6_000_000
MOST_FIELDS = 1000
# What is parsed at one time: half as much again as the longest game of the largest moves holds.
MOST_VALUES = 1_500_000

_BRACES_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_FILLING = bytes(set(range(256)) - set(b'[]{}":,'))
_GAP = re.compile(r"[ \t\r\n,:]*")
_HALF_A_CHARACTER = re.compile(
    r"\\u[dD](?:[89abAB]..(?!\\u[dD][c-fC-F])|[c-fC-F](?<!\\u[dD][89abAB]..\\u[dD].))"
)


def decode(content: bytes) -> str:
    if len(content) > LARGEST_FILE:
        raise Malformed(phrase("the file is larger than the limit of 50 MB"))
    encoding = json.detect_encoding(content)
    # Older Windows editors save "ANSI", which for our readers is nearly always this code page.
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            return content.decode(attempt).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise Malformed(phrase("the file isn't text in UTF-8 or UTF-16"))


def nesting(text: str, deepest: int) -> int:
    """How deep the brackets go, or one more than `deepest`. Refuses a file too crowded to parse."""
    bare = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    bare = bare.translate(_BRACES_AS_BRACKETS, _FILLING).replace(b'""', b"")
    bare = re.sub(rb'"[^"]*"?', b"", bare)
    if b"," * MOST_MOVES in bare:
        raise Malformed(phrase("a list in the file has more than {most} entries", most=figure(MOST_MOVES)))
    bare = bare.translate(None, b",")
    if b":" * (MOST_FIELDS + 1) in bare.replace(b"[]", b""):
        raise Malformed(phrase("an object in the file has more than {most} fields", most=figure(MOST_FIELDS)))
    brackets = bare.translate(None, b":")
    if b"[" * (deepest + 1) in brackets:
        return deepest + 1
    if brackets.count(b"[") > MOST_BRACKETS:
        raise Malformed(
            phrase(
                "the file holds more than {most} lists and objects, "
                "and a game can have {moves} moves at most",
                most=figure(MOST_BRACKETS),
                moves=figure(MOST_MOVES),
            )
        )
    depth = 0
    while depth <= deepest and b"[]" in brackets:
        brackets = brackets.replace(b"[]", b"")  # takes off the innermost level
        depth += 1
    return depth


def is_crowded(text: str) -> bool:
    return len(text) > MOST_VALUES and sum(map(text.count, ",[{")) > MOST_VALUES


def cut_out_list(text: str, key: str) -> tuple[str, list[slice]]:
    """A large object with its list under `key` emptied, and where each entry of that list stands."""
    parse(text, len)
    skim = json.JSONDecoder(object_pairs_hook=len).raw_decode  # keeps no object that it passes

    def after_gap(position: int) -> int:
        gap = _GAP.match(text, position)
        return gap.end() if gap else position

    position = after_gap(0)
    position = after_gap(position + 1) if text[position] == "{" else len(text)
    while text[position : position + 1] == '"':
        name, position = skim(text, position)
        start = after_gap(position)
        if squash(name) == key and text[start] == "[":
            entries: list[slice] = []
            position = after_gap(start + 1)
            while text[position] != "]" and len(entries) <= MOST_VALUES:
                end = skim(text, position)[1]
                entries.append(slice(position, end))
                position = after_gap(end)
            return (text[: start + 1] + text[position:], entries) if text[position] == "]" else (text, [])
        position = after_gap(skim(text, start)[1])
    return text, []


def parse_piece(text: str) -> object:
    if is_crowded(text):
        raise Malformed(
            phrase(
                "it holds more than {most} values, and a game can have {moves} moves at most",
                most=figure(MOST_VALUES),
                moves=figure(MOST_MOVES),
            )
        )
    return parse(text)


def parse(text: str, make_object: Callable[[list[tuple[str, object]]], object] | None = None) -> object:
    if not text.strip():
        raise Malformed(phrase("the file is empty"))
    try:
        data = json.loads(text, object_pairs_hook=make_object)
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        raise Malformed(
            phrase(
                "not valid JSON at line {line}, column {column}: {detail}",
                line=error.lineno,
                column=error.colno,
                detail=error.msg,
            )
        ) from None
    except ValueError:
        raise Malformed(phrase("a number in the file is far too long")) from None
    if _HALF_A_CHARACTER.search(text.replace("\\\\", "_")):
        raise Malformed(phrase("a text in the file holds half a character"))
    return data


def check_strictly(text: str) -> None:
    """Refuse what `parse` lets through: a key given twice, NaN and infinity. Several times slower."""
    json.loads(text, object_pairs_hook=_no_key_twice, parse_float=_finite, parse_constant=_finite)


def too_deep() -> Malformed:
    return Malformed(phrase("the file is nested more than {most} deep", most=DEEPEST_NESTING))


def _no_key_twice(pairs: list[tuple[str, object]]) -> None:
    seen: set[str] = set()
    for key, _ in pairs:
        if key in seen:
            raise Malformed(phrase("{key} is given twice", key=quoted(key)))
        seen.add(key)


def _finite(text: str) -> None:
    if not math.isfinite(float(text)):
        raise Malformed(phrase("{given} is not a number that a game can hold", given=quoted(text)))
