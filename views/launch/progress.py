"""How far a long import has got, on the command line."""

import sys
from time import monotonic

from storage.reader import Progress


class ProgressLine:
    """Prints progress to standard error, once the work has taken more than two seconds."""

    def __init__(self, doing: str) -> None:
        self._doing = doing
        self._rewrites = sys.stderr.isatty()
        self._shown = False
        self._due = monotonic() + 2

    def __call__(self, progress: Progress) -> None:
        last = progress.done == progress.total
        if progress.total >= 100 and (monotonic() >= self._due or (last and self._shown)):
            self._shown, self._due = True, monotonic() + (0.2 if self._rewrites else 5)
            end = "\r" if self._rewrites and not last else "\n"
            print(f"{self._doing} game {progress.done:,} of {progress.total:,}", end=end, file=sys.stderr)
