"""Writing a backup or the results to a file, without losing what that file held."""

from datetime import date
from itertools import count
from pathlib import Path

from storage.exchange.importing import holds_more
from storage.exchange.spreadsheet import lists_more
from storage.folder import write_whole
from storage.library import Library


def replace_file(target: Path, content: bytes, library: Library, as_results: bool) -> Path | None:
    """If the old file has games that the new one lacks, keep a copy and return its path. Raises OSError."""
    earlier, kept = target.read_bytes() if target.is_file() else b"", None
    if earlier not in (b"", content) and (
        lists_more(earlier, content) if as_results else holds_more(earlier, library)
    ):
        names = (f"{target.stem}-until-{date.today()}{f'-{n}' if n > 1 else ''}" for n in count(1))
        kept = next(path for path in map(target.with_stem, names) if not path.exists())
        write_whole(kept, earlier)
    write_whole(target, content)
    return kept
