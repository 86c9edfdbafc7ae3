"""Extracts every phrase with Babel, into the template that translations start from: `make words`."""

import io
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from views.games.rulebook import ASKED_AS_CONTEXT, CARD_GUIDE, read_card_guide, read_page

PROJECT = Path(__file__).resolve().parents[1]
TEMPLATE = PROJECT / "assets" / "translations" / "messages.pot"
FOLDERS = ("companion", "storage", "views", "assets/web", "assets/rules")
KEYWORDS: Any = {"phrase": None, "phrase_in": ((1, "c"), 2), "plural": (1, 2)}

Found = Iterator[tuple[int, str, str | tuple[str, str], list[str]]]


def from_rules_page(file: IO[bytes], *_: object, **__: object) -> Found:
    for topic in read_page(file.read().decode()):
        for words in (topic.title, *(paragraph.words for paragraph in topic.paragraphs)):
            yield 0, "phrase", str(words), []
        for paragraph in topic.paragraphs:
            if paragraph.asked_as:
                yield 0, "phrase_in", (ASKED_AS_CONTEXT, str(paragraph.asked_as)), []


def from_card_guide(file: IO[bytes], *_: object, **__: object) -> Found:
    for card in read_card_guide(file.read().decode()):
        for words in (card.name, card.words):
            yield 0, "phrase", str(words), []


def from_start_page(file: IO[bytes], *_: object, **__: object) -> Found:
    """What assets/web/words.js translates."""
    found: list[str] = []

    class Reader(HTMLParser):
        wants_text = False

        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            attributes = dict(attrs)
            self.wants_text = "data-words" in attributes and not attributes["data-words"]
            if name := attributes.get("data-words"):
                found.append(attributes[name] or "")

        def handle_data(self, data: str) -> None:
            if self.wants_text:
                found.append(data)
            self.wants_text = False

    Reader().feed(file.read().decode())
    return ((0, "phrase", words, []) for words in found)


METHODS: Any = [
    ("**.py", "python"),
    ("**.js", "javascript"),
    ("**.html", from_start_page),
    (f"**{CARD_GUIDE}", from_card_guide),
    ("**.md", from_rules_page),
]


def extracted() -> Catalog:
    catalogue = Catalog(project="Cats & Rats", charset="utf-8")
    for folder in FOLDERS:
        for file, _, message, _, context in extract_from_dir(PROJECT / folder, METHODS, keywords=KEYWORDS):
            # No line numbers, or every edit would change the template.
            catalogue.add(message, locations=[(f"{folder}/{Path(file).as_posix()}", 0)], context=context)
    return catalogue


def template() -> bytes:
    write_po(output := io.BytesIO(), extracted(), width=110, omit_header=True, include_lineno=False)
    return (
        b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
        + output.getvalue().rstrip()
        + b"\n"
    )


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template())
