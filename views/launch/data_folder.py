"""Finds the folder for saved games, and raises a `Failure` if it can't be used."""

from pathlib import Path

from platformdirs import user_data_path

from storage.files.disk import cause
from storage.folder import Folder
from views.launch.failure import Failure


def readable_folder(given: Path | None) -> Folder:
    folder = Folder(given.expanduser() if given else user_data_path("cats-and-rats", appauthor=False))
    try:
        folder.stamps("games")
    except OSError as error:
        raise Failure(_unusable(folder, error)) from None
    return folder


def writable_folder(given: Path | None) -> Folder:
    folder = readable_folder(given)
    try:
        folder.prepare()
    except OSError as error:
        raise Failure(_unusable(folder, error)) from None
    return folder


def _unusable(folder: Folder, error: OSError) -> str:
    return f"can't use the data folder {folder.path}: {cause(error)}. Choose another with --data."
