"""The rules of the three games, as pure functions over a record of moves."""
