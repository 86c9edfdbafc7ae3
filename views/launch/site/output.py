"""Writes the site into its folder, touching nothing that an earlier build didn't put there."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from views.launch.site.errors import SiteError

_RECORD = ".cats-and-rats-site"


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Name a new or empty folder.")
    if folder.exists() and any(folder.iterdir()) and not (folder / _RECORD).is_file():
        raise SiteError(f"{folder} isn't empty and isn't an earlier build. Name a new or empty folder.")


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write in the order given. Files that someone added to a build, such as a CNAME, stay."""
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / _RECORD
    earlier = set(record.read_text(encoding="utf-8").splitlines()) if record.exists() else set()

    def note(names: Iterable[str]) -> None:
        record.write_text("\n".join(sorted(names)), encoding="utf-8")

    # Record the names first, so that the next build still recognises a half-written folder as its own.
    note(earlier | files.keys())
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in earlier - files.keys():
        if (folder / name).is_file() and (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink()
    note(files)
