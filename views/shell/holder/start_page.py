"""Keeps the standings that the next start shows before Python runs."""

from storage.service.playing import why_not_in_play
from views.shell.holder.holder import Holder
from views.shell.platform import Platform


def keep_standings(platform: Platform, holder: Holder) -> None:
    """Store the current game's names and scores, or clear them if no game is in play."""
    match = holder.look(holder.shared_game)
    if match is None or why_not_in_play(match):
        platform.keep_standings("", ())
        return
    names, outcome = match.state.names, match.outcome
    platform.keep_standings(match.title.name, [(names[seat], outcome.scores[seat]) for seat in outcome.order])
