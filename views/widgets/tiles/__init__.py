"""The players' tiles on a game's screen."""
