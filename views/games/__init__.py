"""The screens of a game: the parts that all games share, and a folder for each game."""
