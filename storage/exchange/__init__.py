"""Games in and out: backups, records and spreadsheets."""

from storage.exchange.backups import backup_file, record_file
from storage.exchange.family import Fate
from storage.exchange.importing import in_words, take_in

__all__ = ["Fate", "backup_file", "in_words", "record_file", "take_in"]
