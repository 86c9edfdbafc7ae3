"""Features that depend on where the app runs: on a server, in a browser or as a native app."""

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
    """The defaults offer nothing. Each launcher overrides the features that it has."""

    has_our_page = False  # whether the app runs in our web page (assets/web), which plays the sounds
    has_start_page = False  # whether that page shows the last standings while Python starts

    def __init__(self) -> None:
        # The app sets this, and the launcher calls it when its notices change.
        self.on_change: Callable[[], None] = lambda: None

    def notices(self) -> Sequence[Notice]:
        return ()

    def keep_standings(self, title: str, standings: Sequence[tuple[str, int]]) -> None:
        """Called after each save, so that the next start can show names and scores before Python runs."""

    def address(self) -> str | None:
        """The offline site's public URL, for links to other phones. None if the app isn't at one."""
        return None

    def guest_link(self) -> str | None:
        """The link that lets other phones join, while the app is shared."""
        return None

    def renew_guest_link(self) -> None:
        """Make a new guests' link and turn away those who came by the old one."""
