"""Backups, records and spreadsheets, in and out of the app."""

from datetime import date
from typing import Any

from companion.game import Refused
from companion.match import Match
from storage import exchange
from storage.disk import cause
from storage.reader import LARGEST_FILE, BadFile, read_parcel
from storage.spreadsheet import results_file
from views.phone import Phone


def file_name(about: str, extension: str) -> str:
    """Made of our own words only: a player's name never reaches a file system."""
    return f"{about}-{date.today()}.{extension}"


def save_backup(phone: Phone) -> None:
    backup = exchange.backup_file(phone.library)
    phone.device.download(file_name("cats-and-rats-backup", "json"), backup)
    if len(backup) > LARGEST_FILE:
        phone.say("This backup is over the 50 MB that an import takes.")


def save_results(phone: Phone) -> None:
    phone.device.download(file_name("cats-and-rats-results", "csv"), results_file(phone.library))


def save_record(phone: Phone, match: Match[Any]) -> None:
    phone.device.download(file_name(match.head.game, "json"), exchange.record_file(match))


def import_files(phone: Phone, files: list[tuple[str, bytes]]) -> None:
    try:
        fates = phone.live.manage(
            phone.origin, lambda library: exchange.take_in(library, [read_parcel(*file) for file in files])
        )
    except BadFile as error:
        raise Refused(f"Nothing was imported. {error}") from None
    except OSError as error:
        raise Refused(f"The import stopped part way ({cause(error)}). It is safe to try again.") from None
    phone.say(exchange.in_words(fates))
