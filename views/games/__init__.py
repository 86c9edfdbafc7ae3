"""Each game's own screens, and what all three share while one is in play."""
