"""Models that read a record as people really save it, and say plainly what is wrong with one."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

LONGEST_NAME = 40
LARGEST_NUMBER = 1_000_000


class Malformed(ValueError):
    """Not a record, or not a move, whatever the state of the game."""


def squash(word: str) -> str:
    """A word without the case, spaces and hyphens in which people's spellings differ."""
    return re.sub(r"[\s_-]+", "", word).lower() if len(word) <= 200 else word


def quoted(value: object) -> str:
    text = ascii(value) if isinstance(value, str) and not value.isprintable() else repr(value)
    return text if len(text) <= 50 else text[:47] + "..."


def nearest(word: str, known: Iterable[str], cutoff: float = 0.0) -> str | None:
    from difflib import get_close_matches  # only bad input pays for this import

    spellings = {squash(right): right for right in known}
    close = get_close_matches(squash(word[:60]), spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def respell(word: object, known: Iterable[str]) -> object:
    """The known word that this is a spelling of, or else the word as it came."""
    if not isinstance(word, str) or word in known:
        return word
    squashed = squash(word)
    return next((right for right in known if squash(right) == squashed), word)


def pick(word: object, known: Iterable[str], what: str) -> str:
    right = respell(word, known)
    if isinstance(right, str) and right in known:
        return right
    if isinstance(word, str):
        raise Malformed(f"{quoted(word)} is not {what}; did you mean '{nearest(word, known)}'?")
    raise Malformed(f"{quoted(word)} is not {what}; use one of: {', '.join(known)}")


def one_of(*known: str) -> BeforeValidator:
    return BeforeValidator(lambda word: pick(word, known, "one of " + ", ".join(known)))


def field_of(data: dict[str, Any], name: str) -> Any:
    """A key's value, however the key is spelt."""
    if name in data:
        return data[name]
    return next((value for key, value in data.items() if squash(key) == name), None)


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("a number is needed, not true or false")
    return value


def _trimmed(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


def check_name(name: str) -> str:
    if not name.strip():
        raise Malformed("a name can't be empty")
    if len(name) > LONGEST_NAME:
        raise Malformed(f"a name can have {LONGEST_NAME} characters at most, and this one has {len(name)}")
    if re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]", name):
        raise Malformed("a name can't hold control characters")
    return name


Whole = Annotated[int, Field(ge=0, le=LARGEST_NUMBER), BeforeValidator(_not_a_truth_value)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER), BeforeValidator(_not_a_truth_value)]
Face = Annotated[int, Field(ge=1, le=6), BeforeValidator(_not_a_truth_value)]
Seat = Whole
Switch = Annotated[bool, BeforeValidator(_trimmed)]
Name = Annotated[str, AfterValidator(check_name)]
# Ids become file names and routes. Lower case only, since some file systems ignore case.
ID_PATTERN = r"[a-z0-9][a-z0-9_-]{0,63}"
Id = Annotated[str, Field(pattern=f"^{ID_PATTERN}$")]


class Tolerant(BaseModel):
    """Keys may differ in case and spacing. An unknown key is kept, unless it looks like a misspelling."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True, serialize_by_alias=True)

    key_noun: ClassVar[str] = "a field"
    # How like a known key (0 to 1) an unknown one must be to count as a slip of the hand.
    slip_likeness: ClassVar[float] = 0.8

    @classmethod
    @cache
    def known_keys(cls) -> frozenset[str]:
        return frozenset(field.alias or name for name, field in cls.model_fields.items())

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: object) -> object:
        known = cls.known_keys()
        if not isinstance(data, dict) or data.keys() <= known:
            return data
        # Only unknown keys count, or the fields that the app adds could take a record over the limit.
        if len(data.keys() - known) > 80:
            raise ValueError(f"{len(data)} fields are too many")
        mended: dict[object, object] = {}
        for key, value in data.items():
            right = respell(key, known)
            if right in mended:
                raise ValueError(f"{quoted(right)} is given twice")
            if right not in known and (meant := nearest(str(key), known, cls.slip_likeness)):
                raise ValueError(f"{quoted(key)} is not {cls.key_noun}; did you mean '{meant}'?")
            mended[right] = value
        return mended

    @classmethod
    def read(cls, data: object) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise Malformed(_explain(error)) from None

    def written(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)

    def changed(self, **fields: object) -> Self:
        """A copy with other values, checked like any input."""
        return self.read(self.written() | fields)


def _explain(error: ValidationError) -> str:
    first = error.errors(include_url=False)[0]
    place = " ".join(f"item {part + 1}" if isinstance(part, int) else part[:40] for part in first["loc"])
    if first["type"] == "missing":
        return f"'{place}' is missing"
    if first["type"] == "value_error":
        cause = first["msg"].removeprefix("Value error, ")
    elif first["type"] in ("model_type", "dict_type"):
        cause = f"it should be an object in braces, not {quoted(first['input'])}"
    else:
        cause = f"{first['msg'].replace('Input', 'it', 1)}, not {quoted(first['input'])}"
    return f"{place}: {cause}" if place else cause
