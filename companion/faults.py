"""Saying what is wrong with a value that was read."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from companion.words import joined, phrase, plural, words_of


def quoted(value: object) -> str:
    text = ascii(value) if isinstance(value, str) and not value.isprintable() else repr(value)
    return text if len(text) <= 50 else text[:47] + "..."


def explain(error: ValidationError) -> str:
    first = error.errors(include_url=False)[0]
    steps = (
        phrase("item {number}", number=part + 1) if isinstance(part, int) else part[:40]
        for part in first["loc"]
    )
    place, details = joined(" ", steps), first.get("ctx", {})
    if first["type"] == "missing":
        return phrase("'{key}' is missing", key=place)
    if first["type"] == "value_error":
        return joined(": ", (place, words_of(details["error"])))
    need = _need(first["type"], details) or first["msg"].replace("Input", "it", 1)
    return joined(": ", (place, phrase("{need}, not {given}", need=need, given=quoted(first["input"]))))


def _need(fault: str, details: Mapping[str, Any]) -> str:
    """What pydantic expected, as a phrase. Empty for other faults, which keep pydantic's English."""
    match fault.partition("_")[0]:
        case "model" | "dict":
            return phrase("it should be an object in braces")
        case "list" | "tuple":
            return phrase("it should be a valid list")
        case "int" | "finite":
            return phrase("it should be a valid integer")
        case "bool":
            return phrase("it should be true or false")
        case "datetime" | "date":
            return phrase("it should be a valid date and time")
    match fault:
        case "greater_than_equal":
            return phrase("it should be greater than or equal to {limit}", limit=details["ge"])
        case "less_than_equal":
            return phrase("it should be less than or equal to {limit}", limit=details["le"])
        case "less_than":
            return phrase("it should be less than {limit}", limit=details["lt"])
        case "too_short":
            least = details["min_length"]
            return plural("it should have at least {n} item", "it should have at least {n} items", least)
        case "too_long":
            most = details["max_length"]
            return plural("it should have at most {n} item", "it should have at most {n} items", most)
        case "string_too_long":
            most = details["max_length"]
            return plural(
                "it should have at most {n} character", "it should have at most {n} characters", most
            )
        case "string_pattern_mismatch":
            return phrase("it should match the pattern {pattern}", pattern=quoted(details["pattern"]))
        case "string_type" | "string_unicode":
            return phrase("it should be a valid string")
    return ""
