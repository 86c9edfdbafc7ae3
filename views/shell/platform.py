"""What the place the app runs in (a server, a browser, a phone) adds to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    """A line for the home screen, such as "Ready to play offline"."""

    text: str
    button: str = ""
    on_tap: Callable[[], None] | None = None
    offers_backup: bool = False
    shows_how_to_install: bool = False  # on an iPhone, which has no prompt for it


class Platform:
    """Adds nothing by itself; a launcher overrides what it can offer."""

    has_our_page = False  # assets/web, which plays the sounds
    has_start_page = False  # that shows the standings while Python starts

    def __init__(self) -> None:
        # The app sets this, and the launcher calls it when its notices change.
        self.on_change: Callable[[], None] = lambda: None

    def notices(self) -> Sequence[Notice]:
        return ()

    def keep_standings(self, title: str, standings: Sequence[tuple[str, int]]) -> None:
        """Told after each save, so that the next start can show names and scores before Python runs."""

    def address(self) -> str | None:
        """Where any phone can open a copy of the app that keeps its own games."""
        return None

    def guest_link(self) -> str | None:
        """The link that lets other phones join, while the app is shared."""
        return None

    def renew_guest_link(self) -> None:
        """Make a new guests' link and turn away those who came by the old one."""
