"""Reads the rules pages in assets/rules. docs/architecture.md gives their format."""

import re
from functools import cache
from typing import NamedTuple

from companion.words import phrase
from views.shell.assets import ASSETS

BULLET, RULING = "- ", "> "


class Paragraph(NamedTuple):
    words: str
    bullet: bool
    ruling: bool
    option: str | None  # the house rule that switches a ruling


class Topic(NamedTuple):
    id: str
    title: str
    picture: str
    paragraphs: tuple[Paragraph, ...]


@cache
def topics(game: str) -> tuple[Topic, ...]:
    return read_page((ASSETS / "rules" / f"{game}.md").read_text(encoding="utf-8"))


def read_page(source: str) -> tuple[Topic, ...]:
    """Each title and paragraph is a phrase, which tools/words.py extracts."""
    sections = re.findall(r"^## (.+?) \{(\S+) (\S+)\}\n(.*?)(?=^## |\Z)", source, re.MULTILINE | re.DOTALL)
    return tuple(
        Topic(topic, phrase(title), picture, tuple(_paragraph(line) for line in body.splitlines() if line))
        for title, topic, picture, body in sections
    )


def _paragraph(line: str) -> Paragraph:
    words, _, option = line.removeprefix(BULLET).removeprefix(RULING).partition(" {")
    return Paragraph(
        phrase(words), line.startswith(BULLET), line.startswith(RULING), option.removesuffix("}") or None
    )
