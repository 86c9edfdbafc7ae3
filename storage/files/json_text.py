"""Parsing a user's file as JSON. Limits are checked early, before a huge file costs time or memory."""

import json
import marshal
import math
import re
from collections import Counter
from itertools import islice
from typing import Any

from companion.faults import quoted
from companion.reading import Malformed, squash
from companion.record.model import MOST_MOVES
from companion.words import figure, phrase

LARGEST_FILE = 50 * 1024 * 1024
DEEPEST_NESTING = 32
# 50 MB of real moves have fewer brackets than this. Parsing 50 MB of `[]` would take gigabytes.
MOST_BRACKETS = 6_000_000
MOST_FIELDS = 1000
# The most values held parsed at once: 1.5 times what the longest game of the largest moves needs.
MOST_VALUES = 1_500_000
_VALUES_IN_A_PACKED_RECORD = 5
_TEXT_IN_A_LIST = re.compile(rb'[\[,]\s*"(?:[^"\\]++|\\.)*+"(?=\s*[,\]])')

_CUT_OFF = phrase("the file is cut off before its end; copy or send it again")


class NotJson(Malformed):
    def __init__(self, words: str, text: str) -> None:
        super().__init__(words)
        self.text = text


def parse(content: bytes) -> object:
    """Parse a file. To save memory, the records in a backup stay marshalled until `unpacked`."""
    _check_size(content)
    parts = _Parts()
    try:
        data = json.loads(
            content,
            object_pairs_hook=parts.object,
            parse_int=parts.whole,
            parse_float=parts.fraction,
            parse_constant=parts.fraction,
        )
    except RecursionError:
        raise _too_deep() from None
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            raise Malformed(_CUT_OFF) from None
        raise Malformed(
            phrase("the file isn't text in Unicode; open it in an editor, and use Save As with UTF-8")
        ) from None
    except json.JSONDecodeError as error:
        raise NotJson(_fault(error), error.doc) from None
    return marshal.loads(data) if isinstance(data, bytes) else data


def unpacked(value: Any, depth: int = 1) -> Any:
    """Unpack a part of what `parse` returned, and check its nesting, list lengths and text."""
    if isinstance(value, bytes):
        value = marshal.loads(value)
    if isinstance(value, str):
        return value if value.isascii() else _whole_characters(value)
    if not isinstance(value, dict | list):
        return value
    if depth > DEEPEST_NESTING:
        raise _too_deep()
    if isinstance(value, dict):
        return {unpacked(key): unpacked(part, depth + 1) for key, part in value.items()}
    if len(value) > MOST_MOVES and not isinstance(value[0], dict | list):
        raise Malformed(phrase("a list in the file has more than {most} entries", most=figure(MOST_MOVES)))
    return [unpacked(part, depth + 1) for part in value]


class _Parts:
    """Hooks for `json.loads` that build objects and numbers, and count the values in memory."""

    def __init__(self) -> None:
        self._values = 0

    def object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any] | bytes:
        if len(pairs) > MOST_FIELDS:
            raise _too_many_fields()
        made = dict(pairs)
        if len(made) < len(pairs):
            [(twice, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise Malformed(phrase("{key} is given twice", key=quoted(twice)))
        self._count(len(pairs) + 1)
        if "moves" not in map(squash, made):
            return made
        self._count(_VALUES_IN_A_PACKED_RECORD - _counted_in(made))
        try:
            return marshal.dumps(made)
        except ValueError:
            raise _too_deep() from None

    def whole(self, text: str) -> int:
        self._count(1)
        try:
            return int(text)
        except ValueError:
            raise Malformed(phrase("a number in the file is far too long")) from None

    def fraction(self, text: str) -> float:
        self._count(1)
        if not math.isfinite(number := float(text)):
            raise Malformed(phrase("{given} is not a number that a game can hold", given=quoted(text)))
        return number

    def _count(self, values: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise _too_many_values()


def _counted_in(value: object) -> int:
    """How many values `_Parts` counted while it built `value`."""
    if isinstance(value, dict):
        return len(value) + 1 + sum(map(_counted_in, value.values()))
    if isinstance(value, list):
        return sum(map(_counted_in, value))
    return type(value) in (int, float)


def _check_size(content: bytes) -> None:
    """Check the limits that `_Parts` can't: it sees no lists or strings, and only finished objects."""
    if len(content) > LARGEST_FILE:
        raise Malformed(phrase("the file is larger than the limit of 50 MB"))
    if content.count(b"]") + content.count(b"}") > MOST_BRACKETS:
        raise Malformed(
            phrase(
                "the file holds more than {most} lists and objects, "
                "and a game can have {moves} moves at most",
                most=figure(MOST_BRACKETS),
                moves=figure(MOST_MOVES),
            )
        )
    bare = content.replace(b"\0", b"")  # UTF-16 and UTF-32 pad ASCII characters with zero bytes
    # If the average object has too many fields, one of them does.
    fields = bare.count(b'":') - bare.count(b'\\":')
    if fields > MOST_FIELDS * max(1, bare.count(b"{")):
        raise _too_many_fields()
    if any(islice(_TEXT_IN_A_LIST.finditer(bare), MOST_VALUES, None)):
        raise _too_many_values()


def _fault(error: json.JSONDecodeError) -> str:
    text = error.doc.rstrip()
    if not text:
        return phrase("the file is empty")
    # A word such as `true`, or an escape, may have been cut in two.
    at_the_end = len(text) - error.pos <= (0 if text.endswith("}") else len("\\u0000"))
    ran_out = error.msg.startswith("Unterminated") or (at_the_end and error.msg != "Extra data")
    cut_off = ran_out and text.lstrip().startswith("{")
    return phrase(
        "not valid JSON at line {line}, column {column}: {detail}",
        line=error.lineno,
        column=error.colno,
        detail=_CUT_OFF if cut_off else error.msg.removesuffix(" at").removesuffix(" starting"),
    )


def _whole_characters(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise Malformed(phrase("a text in the file holds half a character")) from None
    return text


def _too_deep() -> Malformed:
    return Malformed(phrase("the file is nested more than {most} deep", most=DEEPEST_NESTING))


def _too_many_fields() -> Malformed:
    return Malformed(phrase("an object in the file has more than {most} fields", most=figure(MOST_FIELDS)))


def _too_many_values() -> Malformed:
    return Malformed(
        phrase(
            "it holds more than {most} values, and a game can have {moves} moves at most",
            most=figure(MOST_VALUES),
            moves=figure(MOST_MOVES),
        )
    )


def encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
