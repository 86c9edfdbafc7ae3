"""A game in play, as the host, a guest or a scoreboard sees it."""
