"""Pictures of what has just happened in a game."""
