"""What a game's screen shares, and a folder for each game."""
