"""Reads the rules pages in assets/rules. docs/architecture.md gives their format."""

import re
from functools import cache
from typing import NamedTuple

from views.resources import ASSETS

RULING = "Ruling: "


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

    def mentions(self, search: str) -> bool:
        everything = " ".join(
            (self.title, *(RULING * one.ruling + one.words for one in self.paragraphs))
        ).casefold()
        return all(word in everything for word in search.casefold().split())


@cache
def topics(game: str) -> tuple[Topic, ...]:
    page = (ASSETS / "rules" / f"{game}.md").read_text(encoding="utf-8")
    sections = re.findall(r"^## (.+?) \{(\S+) (\S+)\}\n(.*?)(?=^## |\Z)", page, re.MULTILINE | re.DOTALL)
    return tuple(
        Topic(topic, title, picture, tuple(_paragraph(line) for line in body.splitlines() if line))
        for title, topic, picture, body in sections
    )


def _paragraph(line: str) -> Paragraph:
    words, _, option = line.removeprefix("- ").removeprefix(RULING).partition(" {")
    return Paragraph(words, line.startswith("- "), line.startswith(RULING), option.removesuffix("}") or None)
