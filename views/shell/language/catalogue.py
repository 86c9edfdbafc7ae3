"""Reads a language's translations, from its gettext catalogue or from the offline site's JSON."""

import json
from collections.abc import Sequence
from pathlib import Path

SOURCE = "messages.po"
# The offline site's files. The English is listed once for all languages, which halves the download.
PACKED_ENGLISH, PACKED = "english.json", "messages.json"

Key = tuple[str | None, str]  # the context, and the English (in the singular)
Catalogue = dict[Key, tuple[str, ...]]  # one text, or one for each plural form


def read_catalogue(folder: Path) -> Catalogue:
    """Untranslated and fuzzy messages are left out, so the app shows them in English."""
    if not (folder / SOURCE).exists():
        keys, texts = (
            json.loads(path.read_bytes()) for path in (folder.parent / PACKED_ENGLISH, folder / PACKED)
        )
        return {
            (context, english): tuple(forms)
            for (context, english), forms in zip(keys, texts, strict=True)
            if forms
        }
    from babel.messages.pofile import read_po  # late, as the offline site lacks this module

    with (folder / SOURCE).open("rb") as source:
        messages = [message for message in read_po(source) if message.id and not message.fuzzy]
    found = {(one.context, forms_of(one.id)[0]): forms_of(one.string or "") for one in messages}
    return {key: forms for key, forms in found.items() if all(forms)}


def packed(catalogues: dict[str, Catalogue]) -> dict[str, bytes]:
    """The JSON files, by name, that replace these catalogues on the offline site."""
    keys = list(dict.fromkeys(key for catalogue in catalogues.values() for key in catalogue))
    lists: dict[str, object] = {
        f"{tag}/{PACKED}": [catalogue.get(key, ()) for key in keys] for tag, catalogue in catalogues.items()
    }
    return {
        name: json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
        for name, content in (lists | {PACKED_ENGLISH: keys}).items()
    }


def forms_of(text: str | Sequence[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
