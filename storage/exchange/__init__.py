"""Games in and out: backups, records, links and spreadsheets."""

from storage.exchange.backups import backup_file, record_file
from storage.exchange.importing import take_in
from storage.exchange.report import Fate, in_words

__all__ = ["Fate", "backup_file", "in_words", "record_file", "take_in"]
